// How busy two engines stay over a queue: the first 20 games of the file that KIBITZ_GAMES names.

import { readFileSync } from "node:fs";
import { inFreshBrowser } from "./harness.js";

const [GAMES, WORKERS] = [20, 2];
const games = readFileSync(process.env.KIBITZ_GAMES, "utf8").trim().split(/\n\s*\n(?=\[)/).slice(0, GAMES);

await inFreshBrowser(
  async ({ page, searched, timeClick }) => {
    await page.locator("input[type=file]").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(games.join("\n\n")) });
    const reviewAll = page.getByRole("button", { name: /^Review all/ }).and(page.locator(":enabled"));
    const [wall] = await timeClick(reviewAll, `.games > :nth-child(${games.length} of :has(.game-accuracy > :not(.muted)))`);
    const { nodes, millis } = await searched();
    console.log(`${games.length} games in ${(wall / 1000).toFixed(1)} s, ${(nodes / 1e6).toFixed(1)} M nodes`);
    console.log(`wall time over the engines' own time a worker: ${(wall / (millis / WORKERS)).toFixed(3)}`);
  },
  { cores: WORKERS },
);
