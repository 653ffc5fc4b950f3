// Opening a 5 MB and a 50 MB file, and searching it.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inFreshBrowser } from "./harness.js";

const game = readFileSync("public/sample.pgn", "utf8");
const folder = mkdtempSync(join(tmpdir(), "kibitz-"));

for (const size of [5, 50]) {
  const [count, path] = [Math.floor((size * 1e6) / (game.length + 1)), join(folder, "games.pgn")];
  writeFileSync(path, Array.from({ length: count }, (_, index) => game.replace("Donald Byrne", `Player ${String(index).padStart(5, "0")}`)).join("\n"));
  await inFreshBrowser(async ({ page, megabytes, timed }) => {
    const before = await megabytes();
    const first = await timed(async () => {
      await page.locator("input[type=file]").setInputFiles(path);
      await page.locator(".games li").first().waitFor();
    });
    const rest = await timed(() => page.getByRole("progressbar").waitFor({ state: "detached" }));
    const search = await timed(async () => {
      await page.getByRole("searchbox").fill("player 04321");
      await page.getByRole("button", { name: "Review 1 game" }).waitFor();
    });
    console.log(`${size} MB, ${count} games: first rows ${first}; the rest ${rest}; a search ${search}; memory +${(await megabytes()) - before} MB`);
  });
}
rmSync(folder, { recursive: true });
