// Opening a game whose searches are already stored, for tests that are about what comes after a review.
// `node tests/support/store-reviews.js` writes the searches again.

import { readFileSync } from "node:fs";
import { review } from "./app.js";
import { asStored, openBlank, putRecords } from "./database.js";

export const STORED_RUNS = "tests/support/runs.json";

/** `pgn` has the moves of one of the games in `store-reviews.js`. */
export async function openReviewed(page, site, pgn) {
  await openBlank(page, site);
  // The first format, so that the app adds its other tables.
  await putRecords(page, 1, asStored({ runs: JSON.parse(readFileSync(STORED_RUNS, "utf8")) }));
  await review(page, site, pgn);
}
