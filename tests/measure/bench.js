// A review's speed, as ratios from one run. The contestants take turns game by game, each in a fresh browser,
// so every time includes starting the engines. The peers run the lite build, as they ship it.

import { Chess } from "chess.js";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { inFreshBrowser, sum } from "./harness.js";
import { positionsOf, searchPlainly } from "./plain-engine.js";

const WORKERS = 2;
const games = readFileSync(process.argv[2], "utf8").trim().split(/\n\s*\n(?=\[)/);

function plainly(pgn, depth) {
  const chess = new Chess();
  chess.loadPgn(pgn);
  return inFreshBrowser(async ({ page, searched }) => ({
    ...(await searchPlainly(page, positionsOf(chess), { depth, lines: 3, workers: WORKERS })),
    ...(await searched()),
  }));
}

const reviewed = (pgn, isFirstVisit) =>
  inFreshBrowser(
    async ({ page, searched, timeClick }) => {
      await page.getByRole("textbox", { name: "PGN" }).fill(pgn);
      const [graph, walk, wall] = await timeClick(page.getByRole("button", { name: "Review", exact: true }), ".graph[data-drawn]", ".walk:not([hidden])", "[data-review=done]");
      const searches = await searched();
      await page.getByRole("link", { name: "Games", exact: true }).click();
      const [reopen] = await timeClick(page.locator("a.game"), "[data-review=done]");
      return { graph, walk, wall, reopen, ...searches };
    },
    { cores: WORKERS, isFirstVisit },
  );

const contestants = {
  Kibitz: (pgn) => reviewed(pgn, false),
  "Chesskit's default, depth 14 with 3 lines": (pgn) => plainly(pgn, 14),
  "Kibitz on a first visit to a host that sends no headers": (pgn) => reviewed(pgn, true),
  "depth 16 with 3 lines": (pgn) => plainly(pgn, 16),
};

console.log(`${games.length} games, ${WORKERS} workers on ${cpus().length} × ${cpus()[0].model}\n`);
const results = Object.fromEntries(Object.keys(contestants).map((name) => [name, []]));
for (const pgn of games) {
  for (const [name, run] of Object.entries(contestants)) results[name].push(await run(pgn));
}

const report = (what, figure) => console.log(`| ${what} | ${figure} |`);
const total = (name, part) => sum(results[name].map((result) => result[part]));
for (const name of Object.keys(contestants)) {
  const ratio = (part) => (total(name, part) / total("Kibitz", part)).toFixed(2);
  const cost = `${(total(name, "wall") / 1000).toFixed(1)} s, ${(total(name, "nodes") / 1e6).toFixed(1)} M nodes`;
  report(name, `${cost}: ${ratio("wall")} times the time, ${ratio("nodes")} times the nodes`);
}
const shares = (part) => results.Kibitz.map((result) => `${((100 * result[part]) / result.wall).toFixed(1)}%`).join(", ");
report("wall time over the engines' own time a worker", (total("Kibitz", "wall") / (total("Kibitz", "millis") / WORKERS)).toFixed(2));
report("the whole provisional graph, as a share of each review", shares("graph"));
report("the walk can start, as a share of each review", shares("walk"));
report("reopening, as a share of each review", shares("reopen"));
