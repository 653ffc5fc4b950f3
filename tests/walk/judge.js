// Which position the address and the move list name, worked out with chess.js, and whether the board shows it.

import { Chess, DEFAULT_POSITION } from "chess.js";

const CASTLING = { e1h1: "O-O", e1a1: "O-O-O", e8h8: "O-O", e8a8: "O-O-O" };

class Fault extends Error {}

function insist(holds, complaint) {
  if (!holds) throw new Fault(complaint);
}

/** Plays moves given in SAN or in UCI, where the app castles onto the rook. */
function replay(start, moves) {
  const chess = new Chess(start, { skipValidation: true });
  for (const move of moves) {
    const isCastling = move in CASTLING && chess.get(move.slice(0, 2))?.type === "k";
    try {
      chess.move(move === "0000" ? "--" : isCastling ? CASTLING[move] : move);
    } catch {
      throw new Fault(`${move} of ${moves.join(" ")} cannot be played from ${start}.`);
    }
  }
  return chess;
}

/** The start and the main line of a stored game. */
function readPgn(pgn) {
  let text = pgn.replace(/^\[\w+ ".*"\]$/gm, "").replace(/\{[^}]*\}/g, "");
  while (/\([^()]*\)/.test(text)) text = text.replace(/\([^()]*\)/g, "");
  return { start: pgn.match(/^\[FEN "(.*)"\]$/m)?.[1] ?? DEFAULT_POSITION, moves: text.split(/\s+/).filter((word) => /^[A-Za-z]/.test(word)) };
}

const fenIn = ({ parts }) => decodeURIComponent(parts.join("/")).replaceAll("_", " ");
const sideLine = ({ query }) => (query.get("line") ?? "").split(",").filter(Boolean).map((step) => step.split("~")[0]);
const mainLine = ({ list }) => (list ?? []).filter(({ ply }) => ply);
const current = ({ list }) => list?.find(({ isCurrent }) => isCurrent);

/** A long list may hold only the moves that are in view. */
const listsMovesOf = (scene, { start, moves }) => {
  const sans = replay(start, moves).history();
  return mainLine(scene).every(({ ply, san }) => sans[ply - 1] === san);
};

/** The position after `ply` moves of the game and then `line`, which must be where the move list has its mark. */
function place(scene, game, ply, line = []) {
  const moves = [...game.moves.slice(0, ply), ...line];
  const [chess, marked] = [replay(game.start, moves), current(scene)];
  insist(listsMovesOf(scene, game), `The list has ${mainLine(scene).map(({ san }) => san)}, and the game ${game.moves}.`);
  if (scene.list?.length > 0) {
    const last = chess.history().at(-1);
    insist(marked?.san === last && (line.length > 0 || (marked?.ply ?? 0) === moves.length), `The list marks ${marked?.san} (ply ${marked?.ply}), and the address names ${last} (ply ${moves.length}).`);
  }
  return chess;
}

/** A review or a board of one's own. A line or a puzzle starts from the position before the move that it is about. */
function study(scene, before, game, ply) {
  // The summary has no ply in the address, and shows the move that the list marks.
  const [chess, lens] = [place(scene, game, scene.hasSummary ? (current(scene)?.ply ?? 0) : ply, sideLine(scene)), scene.query.get("show")];
  if (scene.drill) {
    // Once the user has moved, no address says where the puzzle stands.
    if (before.drill) return undefined;
    if (lens === "retry") chess.undo();
  } else if (scene.line) {
    chess.undo();
    const shown = scene.line.findIndex(({ isCurrent }) => isCurrent) + 1;
    insist(Number(scene.query.get("step") ?? shown) === shown, `The line marks its move ${shown}, and the address another.`);
    return replay(chess.fen(), scene.line.slice(0, shown).map(({ san }) => san));
  }
  return chess;
}

function stored({ games, parts: [id] }) {
  insist(games[id], `There is a board, but no game ${id}.`);
  return readPgn(games[id].pgn);
}

function table(scene, before, step) {
  insist(scene.match, "There is a table, but no game.");
  const game = { start: scene.match.sheet.start[0], moves: scene.match.sheet.turns.map(([played]) => played) };
  const wasAtEnd = before.turn && (current(before)?.ply ?? 0) === (mainLine(before).at(-1)?.ply ?? 0);
  insist(mainLine(scene).length > 0 || game.moves.length === 0, "The list is empty, and the game is not.");
  // Only the user's own looking back takes the board from the latest position.
  return place(scene, game, wasAtEnd && step.isMove ? game.moves.length : (current(scene)?.ply ?? 0));
}

/** By page. Each gives the position as a `Chess`, or its pieces alone, or nothing where none is named. */
const NAMED = {
  game: (scene, before) => study(scene, before, stored(scene), Number(scene.parts[1] ?? 0)),
  share: (scene, before) => {
    const game = Object.values(scene.games).map(({ pgn }) => readPgn(pgn)).find((game) => mainLine(scene).length === game.moves.length && listsMovesOf(scene, game));
    return game && study(scene, before, game, Number(scene.parts[1] ?? 0));
  },
  analysis: (scene, before) => study(scene, before, { start: fenIn(scene) || DEFAULT_POSITION, moves: [] }, 0),
  editor: (scene) => fenIn(scene).split(" ")[0] || undefined,
  edit: (scene) => place(scene, stored(scene), Number(scene.parts[1] ?? Infinity)),
  // Every game that the walk leaves unsaved has the usual start.
  enter: (scene) => {
    const isWhole = mainLine(scene).every(({ ply }, index) => ply === index + 1);
    return isWhole ? place(scene, { start: DEFAULT_POSITION, moves: mainLine(scene).map(({ san }) => san) }, current(scene)?.ply ?? 0) : undefined;
  },
  play: (scene, before, step) => (scene.turn ? table(scene, before, step) : fenIn(scene).split(" ")[0] || undefined),
  openings: (scene) => {
    const chess = replay(DEFAULT_POSITION, sideLine(scene));
    insist(`${chess.history()}` === `${scene.path.map(({ san }) => san)}`, `The path is not the address's ${chess.history()}.`);
    return chess;
  },
};

/** Gives the `fault`, if there is one, and whether a position `isNamed`. It leaves that position in `scene.chess`. */
export function judge(scene, before, step) {
  const { board } = scene;
  try {
    insist(!scene.isLoading, "The page is still loading.");
    // While a promotion is being chosen, the pawn stands where it was dropped.
    if (!board || board.isPromoting) return { isNamed: false };
    insist(board.drawn === board.meant, `The board draws ${board.drawn}, and means ${board.meant}.`);
    const named = scene.isPointedAt ? undefined : NAMED[scene.page]?.(scene, before, step);
    scene.chess = named instanceof Chess ? named : undefined;
    const placement = scene.chess?.fen().split(" ")[0] ?? named;
    insist(!placement || board.drawn === placement, `The board draws ${board.drawn}, where ${placement} is named.`);
    return { isNamed: Boolean(placement) };
  } catch (error) {
    if (error instanceof Fault) return { fault: error.message };
    throw error;
  }
}
