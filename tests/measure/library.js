// Listing, searching and sorting a library of 500 and of 5,000 games.

import { readFileSync } from "node:fs";
import { openBlank, putRecords } from "../support/database.js";
import { inFreshBrowser } from "./harness.js";

const [summary] = Object.values(JSON.parse(readFileSync("tests/storage/v1.json")).tables.summaries);

for (const count of [500, 5000]) {
  await inFreshBrowser(async ({ page, site, timed }) => {
    // Only summaries are stored, which shows that listing needs nothing else.
    const record = (_, index) => {
      const id = String(index).padStart(20, "0");
      const heading = { ...summary.heading, white: { name: `Player ${(index * 7919) % count}x`, rating: 1500 } };
      return [id, JSON.stringify({ ...summary, id, added: index, heading })];
    };
    await page.getByRole("textbox", { name: "PGN" }).focus();
    await page.waitForFunction(async () => (await indexedDB.databases()).length > 0);
    await openBlank(page, site);
    await putRecords(page, undefined, { summaries: Object.fromEntries(Array.from({ length: count }, record)) });
    await page.goto(site.url);
    await page.locator(".games li").first().waitFor();

    const open = await timed(async () => {
      await page.getByRole("link", { name: "Library" }).click();
      await page.getByRole("heading", { name: `Library ${count}` }).waitFor();
    });
    const sort = await timed(async () => {
      await page.getByRole("combobox", { name: "Sort by" }).selectOption("player");
      await page.locator(".games li").first().getByText("Player 0x").waitFor();
    });
    const search = await timed(async () => {
      await page.getByRole("searchbox").fill("499x");
      await page.locator(".games li").first().getByText("499x").waitFor();
    });
    console.log(`${count} games: open ${open}; sort ${sort}; search ${search}`);
  });
}
