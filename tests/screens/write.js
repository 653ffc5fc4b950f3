// Writes every screen as a picture, into the folder that is given. More arguments are patterns for the names to write.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/programs.js";
import { serve } from "../support/site.js";
import { DEVICES, dress, tour } from "./tour.js";

const [folder, ...wanted] = process.argv.slice(2);
const LOOKS = ["light", "dark"].flatMap((theme) => ["en", "pt-BR"].map((language) => [theme, language]));
const isWanted = (name) => wanted.length === 0 || wanted.some((pattern) => new RegExp(pattern).test(name));

const [site, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions())]);
const write = async ([size, device]) => {
  const page = await browser.newPage({ ...device, locale: "en-GB", serviceWorkers: "block" });
  await tour(page, site, async (screen) => {
    for (const [theme, language] of LOOKS) {
      const name = [screen, size, theme, language].join(".");
      if (!isWanted(name)) continue;
      await dress(page, theme, language);
      await page.screenshot({ path: `${folder}/${name}.png` });
    }
  });
};
await Promise.all(Object.entries(DEVICES).map(write));
await browser.close();
site.close();
