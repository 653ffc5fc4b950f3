// Reviews the games that many tests begin with, and writes their searches for `reviewed.js`.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { button, review } from "./app.js";
import { BLUNDERS, RETI, SCHOLAR } from "./games.js";
import { chromiumOptions } from "./programs.js";
import { STORED_RUNS } from "./reviewed.js";
import { serve } from "./site.js";

const [site, browser] = await Promise.all([serve(), chromium.launch(chromiumOptions())]);
const page = await browser.newPage();
for (const pgn of [RETI, SCHOLAR, BLUNDERS]) await review(page, site, pgn);
await page.goto(`${site.url}#/settings`);
const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Back up to a file").click()]);
const { runs } = JSON.parse(readFileSync(await download.path(), "utf8")).tables;
writeFileSync(STORED_RUNS, `${JSON.stringify(runs)}\n`);
await browser.close();
site.close();
