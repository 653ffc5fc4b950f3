// A review's speed, as ratios from one run. Each part has a fresh browser, so every time includes starting the engines.

import { Chess } from "chess.js";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { inFreshBrowser, sum } from "./harness.js";
import { positionsOf, searchPlainly } from "./plain-engine.js";

const WORKERS = 2;
const text = readFileSync(process.argv[2], "utf8");
const games = text.trim().split(/\n\s*\n(?=\[)/);
const positions = games.flatMap((pgn) => {
  const chess = new Chess();
  chess.loadPgn(pgn);
  return positionsOf(chess);
});

const plainly = (depth) =>
  inFreshBrowser(async ({ page, searched }) => ({
    ...(await searchPlainly(page, positions, { depth, lines: 3, workers: WORKERS })),
    ...(await searched()),
  }));

const reviewButton = (page) => page.getByRole("button", { name: "Review", exact: true });

const together = (cores) =>
  inFreshBrowser(
    async ({ page, searched, timeClick }) => {
      await page.getByRole("textbox", { name: "PGN" }).fill(text);
      if (games.length > 1) await reviewButton(page).click();
      const start = games.length > 1 ? page.locator(".toolbar .primary:enabled", { hasText: String(games.length) }) : reviewButton(page);
      const done = `[data-review=done], .games:has(li:nth-child(${games.length}) .game-accuracy):not(:has(.game-accuracy .muted))`;
      const [wall] = await timeClick(start, done);
      return { wall, ...(await searched()) };
    },
    { cores },
  );

const alone = (pgn) =>
  inFreshBrowser(
    async ({ page, timeClick }) => {
      await page.getByRole("textbox", { name: "PGN" }).fill(pgn);
      // As long as it takes a hand to reach the button.
      await page.waitForTimeout(1000);
      const timing = timeClick(reviewButton(page), ".graph[data-drawn]", "[data-review=done]");
      await page.locator(".graph[data-drawn]").waitFor();
      await page.evaluate(() => (window.longestTask = 0));
      for (let step = 0; step < 60; step++) await page.keyboard.press(step < 40 ? "ArrowRight" : "ArrowLeft", { delay: 50 });
      const [graph, wall] = await timing;
      const longest = await page.evaluate(() => window.longestTask);
      await page.getByRole("link", { name: "Library" }).click();
      const [reopen] = await timeClick(page.locator("a.game"), "[data-review=done]");
      return { graph, wall, reopen, longest };
    },
    { cores: WORKERS },
  );

const report = (what, figure) => console.log(`| ${what} | ${figure} |`);
const cost = ({ wall, nodes }) => `${(wall / 1000).toFixed(1)} s, ${(nodes / 1e6).toFixed(1)} M nodes`;

console.log(`${games.length} games, ${positions.length} positions, ${WORKERS} workers on ${cpus().length} × ${cpus()[0].model}\n`);
const ours = await together(WORKERS);
report("Kibitz", cost(ours));
report("its wall time over the engines' own time a worker", (ours.wall / (ours.millis / WORKERS)).toFixed(2));
const oneWorker = await together(1);
report("two workers against one", `${(oneWorker.wall / ours.wall).toFixed(2)} times faster`);
// The searches are the same ones, so this is what sharing the hardware costs.
report("the engines' own time, two at once against one alone", (ours.millis / oneWorker.millis).toFixed(2));

const singles = [];
for (const pgn of games) singles.push(await alone(pgn));
const shares = (part) => singles.map((single) => `${((100 * single[part]) / single.wall).toFixed(1)}%`).join(", ");
report("one game at a time", `${(sum(singles.map(({ wall }) => wall)) / 1000).toFixed(1)} s`);
report("the whole provisional graph, as a share of each review", shares("graph"));
report("reopening, as a share of each review", shares("reopen"));
report("the longest task while stepping", `${Math.max(...singles.map(({ longest }) => longest)) || "under 50"} ms`);

for (const [name, depth] of [["the baseline", 16], ["Chesskit's default", 14]]) {
  const theirs = await plainly(depth);
  const ratio = (part) => (theirs[part] / ours[part]).toFixed(2);
  report(`${name}, depth ${depth} with 3 lines`, `${cost(theirs)}: ${ratio("wall")} times the time, ${ratio("nodes")} times the nodes`);
}
