// WebKitGTK over plain WebDriver. It has no headless mode, so it gets a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { findProgram } from "../support/programs.js";
import { listen } from "../support/site.js";
import { until } from "./until.js";

const KEYS = { Home: "\uE011", ArrowRight: "\uE014" };

/** WebKitGTK has no shared memory unless it is asked for, as Safari does. */
export async function launchWebKit(viewport, { sharesMemory = false } = {}) {
  const driver = await startDriver(sharesMemory ? { JSC_useSharedArrayBuffer: "1" } : {});
  try {
    const { sessionId, capabilities } = await driver.send("POST", "/session", { capabilities: { alwaysMatch: { proxy: driver.proxy } } });
    const send = (method, path, body) => driver.send(method, `/session/${sessionId}${path}`, body);
    const post = (path, body = {}) => send("POST", path, body);
    const evaluate = (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args });
    const element = async (xpath) => `/element/${Object.values(await post("/element", { using: "xpath", value: xpath }))[0]}`;
    const keyStroke = (value) => [{ type: "key", id: "keyboard", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }];

    // WebDriver sizes the whole window, toolbar included.
    const [window, inner] = [await send("GET", "/window/rect"), await evaluate(() => ({ width: innerWidth, height: innerHeight }))];
    await post("/window/rect", { width: viewport.width + window.width - inner.width, height: viewport.height + window.height - inner.height });

    return {
      version: capabilities.browserVersion,
      open: (url) => post("/url", { url }),
      reload: () => post("/refresh"),
      evaluate,
      type: async (xpath, text) => post(`${await element(xpath)}/value`, { text }),
      click: async (xpath) => post(`${await element(xpath)}/click`),
      press: (key) => post("/actions", { actions: keyStroke(KEYS[key]) }),
      screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
      close: () => send("DELETE", "").finally(driver.stop),
    };
  } catch (error) {
    driver.stop();
    throw error;
  }
}

async function startDriver(options) {
  const [driverPath, screenPath] = [findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), findProgram("XVFB", ["Xvfb"])];
  const children = [];
  // Every request for an outside host ends here.
  const deadEnd = await listen((_, response) => response.writeHead(403).end());
  const { host } = new URL(deadEnd.origin);
  const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: ["127.0.0.1"] };
  // The browser ends with its screen, even if the driver could not close it.
  const stop = () => {
    children.forEach((child) => child.kill());
    deadEnd.close();
  };
  const start = async (path, args, options) => {
    const child = spawn(path, args, options);
    children.push(child);
    await once(child, "spawn");
    return child;
  };
  try {
    // Xvfb picks a free display, and prints its number once it is ready.
    const screen = await start(screenPath, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const display = await until("Xvfb to start", () => screen.stdout.read()?.toString().trim());

    // The driver cannot pick a free port by itself.
    const { origin, close } = await listen();
    close();
    const env = { ...process.env, ...options, DISPLAY: `:${display}`, GDK_BACKEND: "x11", LANGUAGE: "en_GB", LC_ALL: "C.UTF-8" };
    await start(driverPath, [`--port=${new URL(origin).port}`], { env, stdio: "ignore" });

    const send = async (method, path, body) => {
      const response = await fetch(origin + path, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
      return value;
    };
    await until("WebKitWebDriver to start", () => send("GET", "/status").catch(() => false));
    return { send, stop, proxy };
  } catch (error) {
    stop();
    throw error;
  }
}
