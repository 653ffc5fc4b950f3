//! Choosing the moves that the second pass searches again.

use shakmaty::Position;

use super::{Class, Evidence, scores::Scores};
use crate::{
    evaluations::{Evaluations, Pass},
    standard, tactics,
    timeline::Timeline,
};

/// Twice what a Brilliant may lose, since the first pass is the rougher judge.
const NEARLY_SOUND_LOSS: f64 = 4.0;
const NEARLY_LEVEL: f64 = 45.0;
/// Where the preview's two lines are closer than this, a deeper search almost never parts them by 10.
const LEAST_GAP: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    Sacrifice,
    OnlyMove,
}

/// The plies whose moves may be Brilliant or Great, or `None` while the earlier passes are incomplete.
pub fn decisive_moves(timeline: &Timeline, evaluations: &Evaluations) -> Option<Vec<usize>> {
    let scores = Scores::new(timeline, evaluations);
    for ply in 0..=timeline.plies() {
        scores.get(Pass::First, ply).and(scores.get(Pass::Preview, ply))?;
    }
    let mut candidates: Vec<(Promise, f64, usize)> = (0..timeline.plies())
        .filter_map(|ply| {
            let (promise, gap) = promise(&scores.evidence(ply, None, None)?, evaluations)?;
            Some((promise, gap, ply))
        })
        .collect();
    candidates.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)).then(a.2.cmp(&b.2)));
    Some(candidates.into_iter().take(standard::SECOND_PASS_MOVES).map(|(_, _, ply)| ply).collect())
}

fn promise(evidence: &Evidence, evaluations: &Evaluations) -> Option<(Promise, f64)> {
    let Evidence { timeline, ply, .. } = *evidence;
    let (position, played, mover) = (timeline.position(ply), *timeline.moves().get(ply)?, timeline.turn(ply));
    let verdict = evidence.verdict()?;
    let [first, second, ..] = evaluations.get(Pass::Preview, ply)?.lines.as_slice() else { return None };
    if verdict.class == Class::Book || timeline.position(ply + 1).is_checkmate() {
        return None;
    }

    let reached = verdict.played.win_chance(mover);
    let mut gap = first.score.win_chance(mover).drop_to(second.score.win_chance(mover)).points();
    if verdict.loss.points() <= NEARLY_SOUND_LOSS
        && reached.percent() >= NEARLY_LEVEL
        && tactics::sacrifice(timeline, ply).is_some()
    {
        return Some((Promise::Sacrifice, gap));
    }

    let other = if first.starts_with(played) { second } else { first };
    if !first.starts_with(played) {
        // The preview was too shallow to see the move's point, so its own gap says little.
        gap = gap.max(reached.drop_to(other.score.win_chance(mover)).points());
    }
    let turning = evidence.earlier.is_some_and(|score| reached.band() > score.win_chance(mover).band());
    let promising = verdict.played_best
        && (gap >= LEAST_GAP || turning)
        && !evidence.is_mate_under_way()
        && !tactics::is_obvious(timeline, ply, other.first_move(position));
    promising.then_some((Promise::OnlyMove, gap))
}
