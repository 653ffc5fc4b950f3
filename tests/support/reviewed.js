// Opening a game whose searches are already stored, for tests that are about what comes after a review.
// `node tests/support/store-reviews.js` writes the searches again.

import { readFileSync } from "node:fs";
import { button, expect, paste, review } from "./app.js";
import { asStored, openBlank, putRecords } from "./database.js";
import { ANDERSSEN } from "./games.js";

export const STORED_RUNS = "tests/support/runs.json";
export const ANDERSSEN_RUNS = "tests/screens/runs.json";

export async function storeRuns(page, site, file) {
  await openBlank(page, site);
  // The first format, so that the app adds its other tables.
  await putRecords(page, 1, asStored({ runs: JSON.parse(readFileSync(file, "utf8")) }));
}

/** `pgn` has the moves of one of the games in `store-reviews.js`. */
export async function openReviewed(page, site, pgn) {
  await storeRuns(page, site, STORED_RUNS);
  await review(page, site, pgn);
}

/** Fills the library with Anderssen's games, reviewed, and makes them the user's own. */
export async function beAnderssen(page, site) {
  await storeRuns(page, site, ANDERSSEN_RUNS);
  await paste(page, site, ANDERSSEN.join("\n"));
  await button(page, "Review all 7").click();
  await expect(page.locator(".game-accuracy")).toHaveText(ANDERSSEN.map(() => /%/));
  await page.goto(`${site.url}#/insights`);
  await button(page, "Adolf Anderssen").click();
  await page.locator(".headline").first().waitFor();
}
