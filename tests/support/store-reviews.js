// Reviews the games that many tests begin with, and writes their searches for `reviewed.js`.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { button, review } from "./app.js";
import { ANDERSSEN, BLUNDERS, RETI, SCHOLAR } from "./games.js";
import { chromiumOptions } from "./programs.js";
import { ANDERSSEN_RUNS, STORED_RUNS } from "./reviewed.js";
import { serve } from "./site.js";

const [site, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions())]);
for (const [file, games] of [[STORED_RUNS, [RETI, SCHOLAR, BLUNDERS]], [ANDERSSEN_RUNS, ANDERSSEN]]) {
  const page = await browser.newPage();
  for (const pgn of games) await review(page, site, pgn);
  await page.goto(`${site.url}#/settings`);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Back up to a file").click()]);
  const { runs } = JSON.parse(readFileSync(await download.path(), "utf8")).tables;
  writeFileSync(file, `${JSON.stringify(runs)}\n`);
}
await browser.close();
site.close();
