// Opening each page over a library of 500 and of 5,000 reviewed games, from its address.
// KIBITZ_BACKUP names the backup whose games are copied. With KIBITZ_EARLIER, that build's library is timed too.

import { readFileSync } from "node:fs";
import { asStored, openBlank, putRecords } from "../support/database.js";
import { inFreshBrowser, median } from "./harness.js";

const { tables, settings } = JSON.parse(readFileSync(process.env.KIBITZ_BACKUP ?? "tests/storage/v1.json"));
const ids = Object.keys(tables.summaries).filter((id) => id in tables.games);
const PAGES = { library: ".games li", "": ".tile:nth-child(3) .tile-title", "openings?colour=white": ".numbers tbody tr", insights: ".figure" };

const readDigests = () =>
  new Promise((resolve) => {
    indexedDB.open("kibitz").onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction("digests").objectStore("digests");
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = () => resolve(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
    };
  });

async function fill({ page, site }, count, isToday) {
  const own = (rows) => Object.fromEntries(ids.map((id) => [id, rows[id]]));
  const empty = { queue: {}, boards: {}, cards: {}, play: {}, digests: {} };
  await openBlank(page, site);
  await putRecords(page, 1, asStored({ games: own(tables.games), summaries: own(tables.summaries), runs: tables.runs, ...empty }));
  await page.evaluate((text) => localStorage.setItem("kibitz.settings", text), JSON.stringify(settings));
  await page.goto(`${site.url}#/${isToday ? "insights" : "library"}`);
  await page.locator(isToday ? ".figure" : ".games li").first().waitFor();
  // The app sums a review up once, so the copies get theirs as they would have had them.
  const digests = await page.evaluate(readDigests);
  const copies = { games: {}, summaries: {}, digests: {} };
  for (let index = ids.length; index < count; index++) {
    const [id, copy] = [ids[index % ids.length], String(index).padStart(20, "0")];
    // Without a round of its own, a copy would be a double.
    copies.games[copy] = JSON.stringify({ ...tables.games[id], pgn: `[Round "${index}"]\n${tables.games[id].pgn}` });
    copies.summaries[copy] = JSON.stringify({ ...tables.summaries[id], id: copy, added: index, analysis: `${copy}-v1` });
    for (const prefix of ["", "outline/"].filter((prefix) => prefix + id in digests)) copies.digests[prefix + copy] = digests[prefix + id];
  }
  await openBlank(page, site);
  await putRecords(page, undefined, copies);
}

async function time({ page, site }, route, ready) {
  const runs = [];
  for (let run = 0; run < 5; run++) {
    await openBlank(page, site);
    await page.goto(`${site.url}#/${route}`, { waitUntil: "commit" });
    const millis = await (await page.waitForFunction((ready) => document.querySelector(ready) && performance.now(), ready)).jsonValue();
    await page.waitForTimeout(500);
    runs.push([millis, await page.evaluate(() => window.longestTask)]);
  }
  const [millis, longest] = [0, 1].map((index) => median(runs.map((run) => run[index])));
  return `#/${route} ${millis.toFixed(0)} ms, longest task ${longest ? `${longest} ms` : "under 50 ms"}`;
}

for (const count of [500, 5000]) {
  for (const folder of [process.env.KIBITZ_EARLIER, "dist"].filter(Boolean)) {
    await inFreshBrowser(
      async (tools) => {
        await fill(tools, count, folder === "dist");
        for (const [route, ready] of Object.entries(PAGES).slice(0, folder === "dist" ? undefined : 1)) {
          console.log(`${folder}, ${count} games: ${await time(tools, route, ready)}`);
        }
      },
      { folder },
    );
  }
}
