// Stockfish with nothing of Kibitz round it.

/** Searches each position forwards, without clearing, on `workers` engines. Gives the milliseconds of the whole and of each. */
export const searchPlainly = (page, positions, { depth, lines, workers }) =>
  page.evaluate(
    async ({ positions, depth, lines, workers }) => {
      const [began, each] = [performance.now(), []];
      const work = async () => {
        const engine = new Worker(`${document.body.dataset.release}/stockfish/stockfish-19-lite-single.js`);
        const ask = (commands, answer) =>
          new Promise((resolve) => {
            engine.onmessage = ({ data }) => data.startsWith(answer) && resolve();
            commands.forEach((command) => engine.postMessage(command));
          });
        await ask(["uci"], "uciok");
        await ask([`setoption name MultiPV value ${lines}`, "isready"], "readyok");
        for (let moves; (moves = positions.shift()); ) {
          const asked = performance.now();
          await ask([`position startpos moves ${moves.join(" ")}`, `go depth ${depth}`], "bestmove");
          each.push(performance.now() - asked);
        }
        engine.terminate();
      };
      await Promise.all(Array.from({ length: workers }, work));
      return { wall: performance.now() - began, each };
    },
    { positions, depth, lines, workers },
  );

/** Each position of a chess.js game that has a move, as the UCI moves that lead to it. */
export function positionsOf(chess) {
  const moves = chess.history({ verbose: true }).map(({ lan }) => lan);
  return Array.from({ length: moves.length + (chess.moves().length > 0 ? 1 : 0) }, (_, ply) => moves.slice(0, ply));
}
