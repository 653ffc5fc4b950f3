use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use kibitz_review::grading::grade::Verdict;
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use crate::{attempt::Attempt, fact::Comment, lines::CoachLines, variation::Variation};

/// A move with its verdict, apart from any review: in a side line, a puzzle or a game in play. No search for threats was made there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradedMove {
    pub start: Start,
    /// The moves before it.
    pub earlier: Vec<UciMove>,
    pub verdict: Verdict,
}

impl GradedMove {
    /// It ends with the move.
    pub fn timeline(&self) -> Timeline {
        Timeline::play(&self.start, self.earlier.iter().chain(self.verdict.played.moves.first()).copied())
    }

    pub fn ply(&self) -> Ply {
        Ply(self.earlier.len())
    }

    pub fn comment(&self) -> Comment {
        Comment::of(&self.timeline(), self.ply(), &self.verdict, &CoachLines::default())
    }

    pub fn attempt(&self) -> Attempt {
        Attempt::of(&self.timeline(), self.ply(), &self.verdict)
    }

    pub fn why(&self, comment: &Comment) -> Variation {
        comment.why(&self.timeline(), self.ply(), &self.verdict)
    }

    pub fn best(&self, comment: &Comment) -> Variation {
        comment.best(&self.timeline(), self.ply(), &self.verdict)
    }
}
