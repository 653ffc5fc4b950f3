// Chromium and Firefox. Playwright needs its own patched Firefox, while Puppeteer drives a stock one.

import puppeteer from "puppeteer-core";
import { chromiumOptions, findProgram } from "../support/programs.js";

export function launchChromium(viewport) {
  return launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    // Playwright's default too: the sandbox cannot start in most containers.
    args: ["--no-sandbox", "--accept-lang=en-GB", ...chromiumOptions().args],
    defaultViewport: viewport,
  });
}

export function launchFirefox(viewport) {
  return launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: { "intl.accept_languages": "en-GB", "network.dns.disabled": true },
    defaultViewport: viewport,
  });
}

async function launch(options) {
  const browser = await puppeteer.launch(options);
  try {
    const page = await browser.newPage();
    return {
      version: (await browser.version()).split("/").at(-1),
      open: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script, ...args) => page.evaluate(script, ...args),
      type: (xpath, text) => page.type(`xpath/${xpath}`, text),
      click: (xpath) => page.click(`xpath/${xpath}`),
      press: (key) => page.keyboard.press(key),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
