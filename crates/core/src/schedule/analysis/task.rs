use crate::{engine::Limits, evaluations::Pass, standard, timeline::Timeline};

/// Names one run of a game's review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    pub pass: Pass,
    /// The run's earliest position.
    pub ply: usize,
}

impl Task {
    /// The positions whose results the run keeps.
    pub(super) fn length(self) -> usize {
        match self.pass {
            Pass::Preview => standard::PREVIEW_RUN,
            Pass::First => standard::FIRST_PASS_RUN,
            Pass::Second | Pass::Offer => 1,
        }
    }

    /// Backwards, so that what the engine learnt about later positions informs earlier ones.
    pub(super) fn positions(self, timeline: &Timeline, count: usize) -> Vec<usize> {
        let end = (self.ply + count).min(timeline.plies() + 1);
        (self.ply..end).rev().filter(|&ply| timeline.ending(ply).is_none()).collect()
    }

    /// Whether it has one of the three positions that grade the move before position `ply`.
    pub(super) fn grades(self, ply: usize) -> bool {
        self.ply <= ply && ply.saturating_sub(2) < self.ply + self.length()
    }

    pub(super) fn limits(self, searches: usize) -> Limits {
        let (depth, lines) = match self.pass {
            Pass::Preview => (standard::PREVIEW_DEPTH, standard::PREVIEW_LINES),
            Pass::First | Pass::Offer => (standard::DEPTH, 1),
            // Only a refuted move has company, and it needs no more than a new best move.
            Pass::Second if searches > 1 => (standard::DEPTH, 1),
            Pass::Second => (standard::DEPTH, standard::SECOND_PASS_LINES),
        };
        Limits { depth, lines, millis: None }
    }
}
