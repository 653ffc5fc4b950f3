//! UCI `info` lines.

use kibitz_chess::score::Score;
use shakmaty::Color;

use super::evaluation::EngineLine;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Info {
    pub depth: u8,
    /// From 1, the best.
    pub rank: usize,
    pub nodes: u64,
    /// `None` for a lower or upper bound, which is not a score.
    pub line: Option<EngineLine>,
}

impl Info {
    /// `turn` is the side for which the engine scores.
    pub fn parse(text: &str, turn: Color) -> Option<Info> {
        let mut words = text.strip_prefix("info ")?.split_ascii_whitespace();
        let (mut depth, mut rank, mut nodes, mut score, mut bound) = (None, 1, 0, None, false);
        while let Some(word) = words.next() {
            match word {
                "string" => return None,
                "depth" => depth = words.next()?.parse().ok(),
                "multipv" => rank = words.next()?.parse().ok()?,
                "nodes" => nodes = words.next()?.parse().ok()?,
                "cp" => {
                    let own: i32 = words.next()?.parse().ok()?;
                    score = Some(Score::Centipawns(turn.fold_wb(own, own.saturating_neg())));
                }
                "mate" => {
                    let own: i16 = words.next()?.parse().ok()?;
                    let winner = if own > 0 { turn } else { !turn };
                    score = Some(Score::Mate { winner, moves: own.unsigned_abs() });
                }
                "lowerbound" | "upperbound" => bound = true,
                "pv" => {
                    let moves: Vec<_> = words.map_while(|word| word.parse().ok()).collect();
                    let line = score
                        .filter(|_| !bound && !moves.is_empty())
                        .map(|score| EngineLine { score, moves });
                    return Some(Info { depth: depth?, rank, nodes, line });
                }
                _ => {}
            }
        }
        None
    }
}
