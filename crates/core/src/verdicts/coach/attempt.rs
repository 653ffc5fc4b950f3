//! Whether a try solves a problem, where the win chance alone would let it pass.

use super::{Case, CoachLines, Combination};
use crate::engine::EngineLine;

impl Case<'_> {
    /// A mate or material that the played move gives the opponent, and the best does not.
    pub(super) fn dropped(&self) -> Option<Combination> {
        let suffered = |line: &EngineLine| Combination::outright(&self.play(line, !self.mover()));
        let anyway = suffered(self.best).map_or(0, |found| found.prize.weight());
        suffered(self.played).filter(|found| found.prize.weight() > anyway && self.swing() > 0)
    }

    pub(crate) fn falls_short(&self) -> bool {
        let mated_in = |line: &EngineLine| line.score.mate_for(!self.mover());
        let allows_mate =
            mated_in(self.played).is_some_and(|moves| mated_in(self.best).is_none_or(|most| moves < most));
        let drops = || {
            let allowed = self.allowed(&CoachLines::default());
            self.dropped().is_some() || allowed.is_some_and(|found| !found.prize.is_draw())
        };
        let misses = || self.missed().is_some_and(|found| found.prize.weight() > 1 && found.is_whole());
        self.played.score.mate_for(self.mover()).is_none() && (allows_mate || drops() || misses())
    }
}
