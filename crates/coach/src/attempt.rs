//! Whether a try solves a problem, where the win chance alone would let it pass.

use kibitz_chess::{ply::Ply, score::Cp, timeline::Timeline};
use kibitz_review::{engine::evaluation::EngineLine, grading::grade::Verdict};
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use crate::{
    alternatives::Alternatives, combination::Combination, fact::Comment, gain::Worth, lines::CoachLines,
    variation::Variation,
};

/// Any move this close to the engine's best, in points of win chance, solves a problem.
pub const ACCEPTED_LOSS: f64 = 2.0;

/// What the coach makes of a try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attempt {
    /// With the moves that make its point, the try first.
    Sound(Vec<UciMove>),
    /// With what is wrong, and nothing that gives the answer away.
    Refuted(Comment),
}

impl Attempt {
    /// Of the move at `ply`, which `tried` grades. However the game stands, a sound try drops and misses nothing that the best move does not.
    pub fn of(timeline: &Timeline, ply: Ply, tried: &Verdict) -> Attempt {
        let alternatives = Alternatives { timeline, ply, best: &tried.best, played: &tried.played };
        let is_harmless = || !tried.is_giveaway(timeline.turn(ply)) && !alternatives.falls_short();
        let is_close = tried.loss.points() <= ACCEPTED_LOSS && !tried.class.is_error();
        match is_close && (tried.played_best || is_harmless()) {
            true => Attempt::Sound(Variation::of(timeline, ply, &tried.played).solution().to_vec()),
            false => Attempt::Refuted(Comment::refuting(timeline, ply, tried)),
        }
    }
}

impl Alternatives<'_> {
    /// A mate or material that the played move gives the opponent, and the best does not.
    pub(super) fn dropped(&self) -> Option<Combination> {
        let suffered = |line: &EngineLine| Combination::outright(&self.play(line, !self.mover()));
        let anyway = suffered(self.best).map_or(Worth::NOTHING, |found| found.gain.worth());
        suffered(self.played).filter(|found| found.gain.worth() > anyway && self.swing() > Cp::ZERO)
    }

    fn falls_short(&self) -> bool {
        let mated_in = |line: &EngineLine| line.score.mate_for(!self.mover());
        let allows_mate =
            mated_in(self.played).is_some_and(|moves| mated_in(self.best).is_none_or(|most| moves < most));
        let drops = || {
            let allowed = self.allowed(&CoachLines::default());
            self.dropped().is_some() || allowed.is_some_and(|found| !found.gain.is_draw())
        };
        let misses =
            || self.missed().is_some_and(|found| found.gain.worth() > Worth::PAWN && found.is_whole());
        self.played.score.mate_for(self.mover()).is_none() && (allows_mate || drops() || misses())
    }
}
