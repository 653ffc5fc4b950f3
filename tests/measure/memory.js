// Thirty different reviews in one tab.

import { inFreshBrowser } from "./harness.js";

const REPLIES = ["a6", "b6", "c6", "d6", "e6", "g6"];
const OPENINGS = ["e4", "d4", "c4", "Nf3", "b3"];

await inFreshBrowser(async ({ page, megabytes }) => {
  const readings = [];
  for (const pgn of OPENINGS.flatMap((first) => REPLIES.map((reply) => `1. ${first} ${reply} 2. g3 Nf6 3. Bg2 *`))) {
    await page.getByRole("link", { name: "Home", exact: true }).click();
    await page.getByRole("textbox", { name: "PGN" }).fill(pgn);
    await page.getByRole("button", { name: "Review", exact: true }).click();
    await page.locator("[data-review=done]").waitFor();
    await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
    readings.push(await megabytes());
  }
  console.log(`MB after every fifth review: ${readings.filter((_, index) => index % 5 === 4).join(", ")}`);
  while (page.workers().length > 1) await page.waitForTimeout(1000);
  await page.waitForTimeout(5000);
  console.log(`MB once the idle engines are released: ${await megabytes()}`);
});
