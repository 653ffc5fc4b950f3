use kibitz_chess::{
    openings::Opening,
    score::{Band, Ending},
};
use kibitz_review::grading::grade::Verdict;
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use crate::{
    combination::Combination, early_end::EarlyEnd, idea::Outcome, mate::MatePattern, piece::Piece,
    purpose::Purpose,
};

/// What the coach has to say about one move: a fact for each sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comment {
    pub facts: Vec<Fact>,
    /// How the mover stands both before and after an error in a decided position.
    pub still: Option<Band>,
}

/// Every line starts from the position before the graded move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Does(Vec<Purpose>),
    Mates(Option<MatePattern>),
    Draws(Ending),
    /// It was the only legal move.
    Forced,
    /// The opening has a new name.
    Opening(Opening),
    /// With the book's moves, if it has any worth naming. They `are_usual` if strong players choose them.
    LeavesTheory {
        moves: Vec<UciMove>,
        are_usual: bool,
    },
    Plays(Combination),
    /// The opponent wins this whatever is played.
    CannotStop(Combination),
    /// This piece may be taken by this move. With what then follows, if it can be shown.
    Offers(Piece, UciMove, Option<Combination>),
    /// The next best move would have allowed this.
    Avoids(Combination),
    /// The next best move is clearly worse.
    Outdoes {
        second: UciMove,
        /// It loses, and the played move does not.
        loses: bool,
    },
    Allows(Combination),
    Misses(Combination),
    /// The mover is left with this.
    Concedes(Outcome),
    /// The best move would have left the opponent with this.
    Forgoes(Outcome),
    /// The opponent gets this reply, which the best move denies.
    Invites(UciMove, Vec<Purpose>),
    /// The best move does this, and the played one does not.
    Neglects(UciMove, Vec<Purpose>),
    /// The mover stood like the first, and now stands like the second.
    Worsens(Band, Band),
    /// Nothing that can be shown explains enough of the loss.
    NoSimpleCause,
    /// The best move offers this piece. The line starts with that move and the capture, and its gain counts from there.
    Objection {
        best: UciMove,
        piece: Piece,
        found: Combination,
    },
    /// The move leaves the opponent with this.
    Achieves(Outcome),
    /// The mover had a won ending, and no longer has.
    SpoilsEnding,
    Better(UciMove, Merit, Vec<Purpose>),
    EarlyEnd(EarlyEnd),
}

/// How the best move compares with the one played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// Its line does not lose what the played move does.
    Avoids,
    /// It loses too, but later or less.
    HoldsOut,
    KeepsWin,
    KeepsEdge,
    KeepsBalance,
    /// It leaves the mover worse too, but less so.
    Limits,
    Stronger,
    /// The difference is small.
    Slight,
}

impl Fact {
    /// Whether it says why a move was an error.
    pub fn is_reason(&self) -> bool {
        use Fact::*;
        matches!(
            self,
            Allows(_) | Misses(_) | Concedes(_) | Forgoes(_) | Invites(..) | Neglects(..) | Draws(_)
        )
    }

    /// Whether it is about what the opponent can do next.
    pub fn is_refutation(&self) -> bool {
        matches!(self, Fact::Allows(_) | Fact::Concedes(_) | Fact::Invites(..) | Fact::Draws(_))
    }

    pub fn combination(&self) -> Option<&Combination> {
        use Fact::*;
        match self {
            Plays(found) | CannotStop(found) | Avoids(found) | Allows(found) | Misses(found) => Some(found),
            Offers(_, _, found) => found.as_ref(),
            Objection { found, .. } => Some(found),
            _ => None,
        }
    }

    /// The moves that it rests on.
    pub fn line(&self) -> Option<&[UciMove]> {
        match self {
            Fact::Concedes(outcome) | Fact::Forgoes(outcome) | Fact::Achieves(outcome) => Some(&outcome.line),
            _ => self.combination().map(|found| &found.line[..]),
        }
    }
}

impl Comment {
    pub(super) fn new(facts: impl IntoIterator<Item = Fact>) -> Comment {
        Comment { facts: facts.into_iter().collect(), still: None }
    }

    /// Why the move was an error, if that can be shown.
    pub fn reason(&self) -> Option<&Fact> {
        self.facts.iter().find(|fact| fact.is_reason())
    }

    /// Whether a player should stop here whatever the class: something was given away, or the game was.
    pub fn is_remarkable(&self) -> bool {
        self.reason().is_some()
            || self.still.is_some()
            || matches!(self.facts.last(), Some(Fact::EarlyEnd(_)))
    }

    /// Whether it rests on more moves than the one played.
    pub fn has_line(&self) -> bool {
        self.reason().is_some() || self.facts.iter().filter_map(Fact::line).any(|line| line.len() > 1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    pub verdict: Verdict,
    pub comment: Comment,
}
