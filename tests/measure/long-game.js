// A 400-ply game against its own first 40 plies.

import { Chess } from "chess.js";
import { inFreshBrowser } from "./harness.js";

/** Quiet moves that leave nothing to take, so that the positions stay alike in what they cost. */
function shuffle(plies) {
  const chess = new Chess();
  const isQuiet = ({ after, san }) => !/[x+#]/.test(san) && !new Chess(after).moves().some((reply) => reply.includes("x"));
  for (let ply = 0; ply < plies; ply++) {
    const moves = chess.moves({ verbose: true });
    const wanted = moves.filter((move) => (move.piece === "p") === (ply % 25 === 0) && isQuiet(move));
    const choices = wanted.length > 0 ? wanted : moves;
    chess.move(choices[(ply * ply + 7) % choices.length]);
  }
  return chess.pgn();
}

for (const plies of [40, 400]) {
  await inFreshBrowser(async ({ page, megabytes, searched, timeClick }) => {
    await page.getByRole("textbox", { name: "PGN" }).fill(shuffle(plies));
    const [wall] = await timeClick(page.getByRole("button", { name: "Review", exact: true }), "[data-review=done]");
    const { nodes } = await searched();
    console.log(`${plies} plies: ${(wall / 1000).toFixed(1)} s, ${(nodes / 1e6).toFixed(1)} M nodes, ${await megabytes()} MB`);
  });
}
