use kibitz_chess::{ply::Ply, timeline::Timeline};

use crate::{engine::limits::Limits, evaluations::Pass, standard};

/// Names one run of a game's review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    pub pass: Pass,
    /// The run's earliest position.
    pub ply: Ply,
}

impl Task {
    /// The positions whose results the run keeps.
    pub(super) fn length(self) -> usize {
        match self.pass {
            Pass::Preview => standard::PREVIEW_RUN,
            Pass::First => standard::FIRST_PASS_RUN,
            Pass::Second | Pass::Offer | Pass::Playout | Pass::Contrast | Pass::Objection => 1,
        }
    }

    /// Backwards, so that what the engine learnt about later positions informs earlier ones.
    pub(super) fn positions(self, timeline: &Timeline, count: usize) -> Vec<Ply> {
        let end = (self.ply + count).min(timeline.end() + 1);
        self.ply.until(end).rev().filter(|&ply| timeline.ending(ply).is_none()).collect()
    }

    /// Whether it has one of the three positions that grade the move before position `ply`.
    pub(super) fn grades(self, ply: Ply) -> bool {
        self.ply <= ply && ply.saturating_sub(2) < self.ply + self.length()
    }

    pub(super) fn limits(self, timeline: &Timeline, searches: usize) -> Limits {
        // Only a refuted move has company in the second pass, and it needs no more than a new best move.
        let lines = if self.pass == Pass::Second && searches == 1 { standard::SECOND_PASS_LINES } else { 1 };
        let (searches, earlier) = (searches as u64, self.ply.index() as u64);
        if self.pass == Pass::Preview {
            return Limits::shared(
                standard::PREVIEW_DEPTH,
                standard::PREVIEW_LINES,
                searches * standard::PREVIEW_NODES,
            );
        }
        let nodes =
            searches * u64::from(lines) * standard::LINE_NODES + earlier * standard::EARLIER_PLY_NODES;
        Limits::shared(standard::DEPTH, lines, nodes.min(standard::RUN_NODES) + self.gained_nodes(timeline))
    }

    fn gained_nodes(self, timeline: &Timeline) -> u64 {
        let leading_up = timeline
            .moves()
            .iter()
            .take((self.ply + self.length() - 1).index())
            .rev()
            .take(standard::CAPTURE_PLIES);
        let captures = leading_up.filter(|played| played.is_capture()).count() as u64;
        (captures * standard::CAPTURE_NODES)
            .min(self.ply.index() as u64 * standard::GAINED_PLY_NODES)
            .min(standard::MOST_GAINED_NODES)
    }
}
