import { readFileSync } from "node:fs";

export const RETI = `[White "Richard Réti"]
[Black "Savielly Tartakower"]
[Date "1910.??.??"]
[Result "1-0"]

1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ 7. Bd2 Qxe5 8. O-O-O Nxe4 9. Qd8+ Kxd8 10. Bg5+ Kc7 11. Bd8# 1-0`;

/** Seven of Adolf Anderssen's games, won and lost. */
export const ANDERSSEN = readFileSync("tests/screens/anderssen.pgn", "utf8").split(/\n(?=\[Event )/);

export const SCHOLAR = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

/** Reviewed in a moment: Black moves first, passes over a mate in one, then mates. */
export const LADDER = `[FEN "r6k/8/8/8/8/8/1r6/7K b - - 0 30"]

30... Rab8 31. Kg1 Rc8 32. Kh1 Rc1# 0-1`;

export const named = (white, black, pgn = LADDER) => `[White "${white}"]\n[Black "${black}"]\n${pgn}`;

export const casePath = (name) => `tests/pgn/cases/${name}.pgn`;
export const caseText = (name) => readFileSync(casePath(name), "utf8");

/** Black walks into a fork in two seconds, and White plays something else. */
export const FORK = `[FEN "r4k2/6pp/8/3N4/8/8/1P3PPP/2B3K1 b - - 0 30"]
[TimeControl "600+0"]
[Result "1/2-1/2"]

30... Ke8 {[%clk 0:09:58]} 31. h3 {[%clk 0:09:30]} Kd7 {[%clk 0:09:40]} 1/2-1/2`;

/** Both queens hang for move after move. */
export const BLUNDERS = '[FEN "3q2k1/5pp1/7p/8/8/7P/5PP1/3Q2K1 w - - 0 30"]\n\n30. Kh2 Kh7 31. Kg1 Kg8 32. g3 g6 33. Kg2 Kg7 34. h4 h5 35. f3 f6 36. Kf2 Kf7 37. Ke2 Kg7 38. f4 f5 39. Kf2 Kf7 40. Kg2 Kg7 41. Kh2 Kh7 42. Kh3 Kh6 *';
