use kibitz_chess::{ply::Ply, score::Score};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, uci::UciMove};

use crate::standard;

/// The result of searching one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    /// The number of plies played before the position.
    pub ply: Ply,
    pub depth: u8,
    pub nodes: u64,
    /// Best first.
    pub lines: Vec<EngineLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineLine {
    pub score: Score,
    /// Castling is written as the king taking its rook.
    pub moves: Vec<UciMove>,
}

impl Evaluation {
    pub fn best(&self) -> Option<&EngineLine> {
        self.lines.first()
    }

    /// The last depth that it finished, if its limit in nodes stopped it short of a review's.
    pub fn cut_at(&self) -> Option<u8> {
        (self.depth < standard::DEPTH).then_some(self.depth)
    }

    /// Whether this can be a search of `position`, as a damaged record would not be.
    pub fn fits(&self, position: &Chess) -> bool {
        !self.lines.is_empty() && self.lines.iter().all(|line| line.first_move(position).is_some())
    }
}

impl EngineLine {
    pub fn first_move(&self, position: &Chess) -> Option<Move> {
        self.moves.first()?.to_move(position).ok()
    }

    /// The same line from an earlier position. Its score stays that of the later one.
    pub fn preceded_by(&self, moves: &[Move]) -> EngineLine {
        let earlier = moves.iter().copied().map(UciMove::from_chess960);
        EngineLine { score: self.score, moves: earlier.chain(self.moves.iter().copied()).collect() }
    }

    pub fn starts_with(&self, played: Move) -> bool {
        self.moves.first() == Some(&UciMove::from_chess960(played))
    }
}
