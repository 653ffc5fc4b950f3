use shakmaty::{Square, uci::UciMove};

use crate::score::Score;

/// A line to play out on the board, from the position before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demonstration {
    pub moves: Vec<UciMove>,
    pub score: Score,
    /// The index of the move that makes the point, and the squares that it is about.
    pub key: usize,
    pub squares: Vec<Square>,
}
