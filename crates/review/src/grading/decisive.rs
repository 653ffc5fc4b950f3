//! Choosing the moves that the second pass searches again.

use std::collections::BTreeMap;

use kibitz_chess::{
    ply::Ply,
    tactics::{obvious::is_obvious, sacrifice::sacrifice},
    timeline::Timeline,
};
use shakmaty::Position;

use super::{class::Class, grade::Evidence, scores::Scores};
use crate::{
    evaluations::{Evaluations, Pass},
    standard,
};

/// Twice what a Brilliant may lose, since the first pass is the rougher judge.
const NEARLY_SOUND_LOSS: f64 = 4.0;
const NEARLY_LEVEL: f64 = 45.0;
/// Where the preview's two lines are closer than this, a deeper search seldom parts them by 10.
const LEAST_GAP: f64 = 6.0;
/// A move that turns the game needs a smaller lead to be Great.
const LEAST_TURNING_GAP: f64 = 4.0;

/// A fall that would be a Mistake, had the engine not chosen the move itself.
const REFUTING_DROP: f64 = 10.0;

/// Why a move is searched again, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// The engine chose the move, and then found in the next position that it fails.
    Refuted,
    Sacrifice,
    OnlyMove,
}

/// The moves to search again, by ply, or `None` while the earlier passes are incomplete.
pub fn decisive_moves(timeline: &Timeline, evaluations: &Evaluations) -> Option<BTreeMap<Ply, Doubt>> {
    let scores = Scores::new(timeline, evaluations);
    for ply in timeline.position_plies() {
        scores.get(Pass::First, ply).and(scores.get(Pass::Preview, ply))?;
    }
    Some(doubts_so_far(timeline, evaluations).collect())
}

/// The same choice among the moves that the first pass has reached, the most pressing first.
pub(crate) fn doubts_so_far(
    timeline: &Timeline,
    evaluations: &Evaluations,
) -> impl Iterator<Item = (Ply, Doubt)> + use<> {
    let scores = Scores::new(timeline, evaluations);
    let mut candidates: Vec<(Doubt, f64, Ply)> = timeline
        .move_plies()
        .filter_map(|ply| {
            let (doubt, gap) = doubt(&scores.evidence(ply, None, None)?, evaluations)?;
            Some((doubt, gap, ply))
        })
        .collect();
    candidates.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)).then(a.2.cmp(&b.2)));
    candidates.into_iter().take(standard::SECOND_PASS_MOVES).map(|(doubt, _, ply)| (ply, doubt))
}

fn doubt(evidence: &Evidence, evaluations: &Evaluations) -> Option<(Doubt, f64)> {
    let Evidence { timeline, ply, .. } = *evidence;
    let (position, played, mover) = (timeline.position(ply), timeline.move_at(ply)?, timeline.turn(ply));
    let verdict = evidence.verdict()?;
    let [first, second, ..] = evaluations.get(Pass::Preview, ply)?.lines.as_slice() else { return None };
    // Where one line did not reach the full depth, three will not.
    let is_cut = evaluations.get(Pass::First, ply)?.cut_at().is_some();
    if verdict.class == Class::Book || timeline.position(ply + 1).is_checkmate() || is_cut {
        return None;
    }

    let reached = verdict.played.score.win_chance(mover);
    let fall = verdict.best.score.loss_to(verdict.played.score, mover).points();
    if verdict.played_best && fall > REFUTING_DROP {
        return Some((Doubt::Refuted, fall));
    }
    let mut gap = first.score.win_chance(mover).drop_to(second.score.win_chance(mover)).points();
    if verdict.loss.points() <= NEARLY_SOUND_LOSS
        && reached.percent() >= NEARLY_LEVEL
        && sacrifice(timeline, ply).is_some()
    {
        return Some((Doubt::Sacrifice, gap));
    }

    let other = if first.starts_with(played) { second } else { first };
    let depth_adds = reached.drop_to(first.score.win_chance(mover)).points();
    gap = if first.starts_with(played) {
        // What the deeper search adds may belong to this move alone, or to the others too.
        gap + depth_adds / 2.0
    } else {
        // The preview was too shallow to see the move's point, so its own gap says little.
        gap.max(depth_adds)
    };
    let turning = evidence.earlier.is_some_and(|score| reached.band() > score.win_chance(mover).band());
    let promising = verdict.played_best
        && gap >= if turning { LEAST_TURNING_GAP } else { LEAST_GAP }
        && !evidence.is_mate_under_way()
        && !is_obvious(timeline, ply, other.first_move(position));
    promising.then_some((Doubt::OnlyMove, gap))
}
