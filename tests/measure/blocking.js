// The longest that the page is blocked while both cores search: by the clock, and in the main thread's own CPU time.

import { readFileSync } from "node:fs";
import { inFreshBrowser } from "./harness.js";

const game = readFileSync("public/sample.pgn", "utf8");
const QUEUED = 3000;

await inFreshBrowser(async ({ page }) => {
  const browser = page.context().browser();
  const measure = async (what, work) => {
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
    await work();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`);
    const tasks = traceEvents.filter(({ name, pid, tid }) => name === "RunTask" && threads.includes(`${pid} ${tid}`));
    const longest = (field) => Math.round(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
    console.log(`${what}: ${longest("dur")} ms by the clock, ${longest("tdur")} ms of CPU`);
  };
  const appears = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 200 });
  const press = (selector) => page.evaluate((selector) => document.querySelector(selector).click(), selector);
  const step = async () => {
    for (let count = 0; count < 60; count++) await page.keyboard.press(count < 40 ? "ArrowRight" : "ArrowLeft", { delay: 50 });
  };

  await page.getByRole("textbox", { name: "PGN" }).fill(game);
  await page.waitForTimeout(1500);
  await measure("opening a new review", () => press(".paste .primary").then(() => appears(".graph[data-drawn]")));
  await measure("stepping during the review", step);
  await measure("the rest of the review", () => appears("[data-review=done]"));
  await page.reload();
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await measure("opening a stored review", () => appears("a.game").then(() => press("a.game")).then(() => appears("[data-review=done]")));

  // Each with its own moves, so that no two share their searches.
  const files = "abcdefgh";
  const distinct = (index) => `[White "Player ${index}"]\n\n${[0, 3, 6, 9].map((shift, turn) => `${files[(index >> shift) & 7]}${[3, 6, 4, 5][turn]}`).join(" ")} *`;
  const games = Array.from({ length: QUEUED }, (_, index) => distinct(index));
  await page.getByRole("link", { name: "Home", exact: true }).click();
  await page.locator("input[type=file]").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(games.join("\n\n")) });
  await page.getByRole("button", { name: /^Review all/ }).and(page.locator(":enabled")).waitFor();
  await measure(`queueing ${QUEUED} games`, () => press(".toolbar .primary").then(() => appears("a.game")));
  await measure("the library while they are reviewed", () => page.waitForTimeout(10_000));
});
