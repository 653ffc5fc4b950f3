//! The line to play out on the board for a comment.

use kibitz_chess::score::Score;
use kibitz_review::{engine::evaluation::EngineLine, grading::grade::Verdict};
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{Square, uci::UciMove};

use crate::{
    fact::{Comment, Fact},
    piece::{Index, Piece},
    purpose::Purpose,
};

/// Of a line that ends in nothing concrete.
const PLAIN_PLIES: usize = 6;

impl Comment {
    /// What shows its point: the refutation, the better move, or the move's own line.
    pub fn demonstration(&self, verdict: &Verdict) -> Demonstration {
        let is_shown =
            |fact: &&Fact| fact.is_reason() || fact.line().is_some() || matches!(fact, Fact::Offers(..));
        let fact = self.facts.iter().find(is_shown);
        let line = match fact {
            Some(Fact::Avoids(_)) => verdict.second.as_ref().unwrap_or(&verdict.best),
            Some(Fact::Misses(_) | Fact::Forgoes(_) | Fact::Neglects(..)) | None => &verdict.best,
            Some(_) => &verdict.played,
        };
        demonstrate(line, fact)
    }

    /// How the move is answered, whatever the comment is about.
    pub fn refutation(&self, verdict: &Verdict) -> Demonstration {
        demonstrate(&verdict.played, self.reason().filter(|fact| fact.is_refutation()))
    }

    pub fn solution(&self, verdict: &Verdict) -> Demonstration {
        demonstrate(&verdict.best, self.reason().filter(|fact| !fact.is_refutation()))
    }
}

pub(super) fn demonstrate(line: &EngineLine, fact: Option<&Fact>) -> Demonstration {
    let (key, squares) = fact.map(Fact::focus).unwrap_or_default();
    let moves = match fact.and_then(Fact::combination) {
        // A mate that is too long to quote is still played out.
        Some(found) if !found.is_whole() && line.moves.starts_with(&found.line) => line.moves.clone(),
        Some(found) => found.line.clone(),
        None if let Some(own) = fact.and_then(Fact::line).filter(|own| !line.moves.starts_with(own)) => {
            own.to_vec()
        }
        None => line.moves.iter().copied().take(PLAIN_PLIES).collect(),
    };
    Demonstration { moves, score: line.score, key, squares }
}

impl Fact {
    /// The index in its line of the move that makes the point, and the squares that it is about.
    fn focus(&self) -> (usize, Vec<Square>) {
        let squares = |pieces: Vec<Piece>| pieces.into_iter().map(|piece| piece.square).collect();
        match (self, self.combination()) {
            (_, Some(found)) => match found.motifs.last().filter(|(_, motif)| !motif.pieces().is_empty()) {
                Some((index, motif)) => (*index, squares(motif.pieces())),
                None => {
                    let last = found.line.iter().skip(found.first).step_by(2).next_back();
                    (found.line.len().saturating_sub(1), Vec::from_iter(last.and_then(|uci| uci.to())))
                }
            },
            (Fact::Concedes(outcome) | Fact::Forgoes(outcome) | Fact::Achieves(outcome), _) => {
                (outcome.line.len().saturating_sub(1), squares(outcome.idea.pieces()))
            }
            (Fact::Invites(_, purposes), _) => {
                (1, squares(purposes.iter().flat_map(Purpose::pieces).collect()))
            }
            (Fact::Neglects(_, purposes) | Fact::Better(_, _, purposes) | Fact::Does(purposes), _) => {
                (0, squares(purposes.iter().flat_map(Purpose::pieces).collect()))
            }
            (Fact::Offers(piece, ..), _) => (0, vec![piece.square]),
            _ => (0, Vec::new()),
        }
    }
}

/// A line to play out on the board, from the position before the move.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demonstration {
    pub moves: Vec<UciMove>,
    pub score: Score,
    /// The index of the move that makes the point, and the squares that it is about.
    pub key: usize,
    #[serde_as(as = "Vec<Index>")]
    pub squares: Vec<Square>,
}
