//! Which run goes first. No result depends on it.

use std::cmp::Reverse;

use shakmaty::Color;

use super::Task;
use crate::{
    evaluations::{Evaluations, Pass},
    score::Score,
    timeline::Timeline,
};

/// In points of win chance. The preview is too shallow to see all of a Blunder's 20.
const LIKELY_BLUNDER: u8 = 13;
const LIKELY_ERROR: u8 = 6;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    Preview,
    InView,
    /// The largest swing first.
    LikelyBlunder(Reverse<u8>),
    /// They are cheap, and the comments wait for them.
    Threats,
    LikelyError(Reverse<u8>),
    Quiet,
    Doubt,
}

impl Urgency {
    /// Of a run other than the threats'. The board shows position `focus`.
    pub fn of(task: Task, focus: usize, timeline: &Timeline, evaluations: &Evaluations) -> Urgency {
        match task.pass {
            Pass::Preview => Urgency::Preview,
            // At the start there is no move in view.
            Pass::First if focus > 0 && task.grades(focus) => Urgency::InView,
            Pass::First => match largest_swing(task, timeline, evaluations) {
                swing @ LIKELY_BLUNDER.. => Urgency::LikelyBlunder(Reverse(swing)),
                swing @ LIKELY_ERROR.. => Urgency::LikelyError(Reverse(swing)),
                _ => Urgency::Quiet,
            },
            Pass::Second | Pass::Offer => Urgency::Doubt,
        }
    }
}

/// Among the moves that the run helps to grade, by the deepest scores so far.
fn largest_swing(task: Task, timeline: &Timeline, evaluations: &Evaluations) -> u8 {
    let chance = |ply: usize| {
        let searched = || evaluations.get(Pass::First, ply).or(evaluations.get(Pass::Preview, ply))?.best();
        let score = timeline.ending(ply).map(Score::Finished).or_else(|| Some(searched()?.score));
        Some(score.filter(|_| ply <= timeline.plies())?.win_chance(Color::White).percent())
    };
    let reached = task.ply.max(1)..task.ply + task.length() + 2;
    reached.filter_map(|ply| Some((chance(ply)? - chance(ply - 1)?).abs() as u8)).max().unwrap_or(0)
}
