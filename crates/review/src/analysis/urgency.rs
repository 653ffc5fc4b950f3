//! Which run goes first. No result depends on it.

use std::cmp::Reverse;

use kibitz_chess::{ply::Ply, score::Score, timeline::Timeline};
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::task::Task;
use crate::evaluations::{Evaluations, Pass};

/// In points of win chance. The preview is too shallow to see all of a Blunder's 20.
const LIKELY_BLUNDER: u8 = 13;
const LIKELY_ERROR: u8 = 6;

/// What the user is looking at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    /// The position on the board.
    pub ply: Ply,
    /// Whether the walk through the key moments follows Black.
    pub follows_black: bool,
}

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    Preview,
    InView,
    /// It grades the walk's next stop.
    NextStop,
    /// The comment on the move in view, or on the next stop, waits for them.
    Threats,
    /// The largest swing first.
    LikelyError(Reverse<u8>),
    /// The costliest first, so that the engines end together.
    Quiet(Reverse<u64>),
    Doubt,
    /// They are short, and keep an engine busy while another finishes.
    OtherThreats,
}

/// What the searches so far say of the moves that are still to be graded.
pub(super) struct Outlook<'a> {
    evaluations: &'a Evaluations,
    focus: Focus,
    /// For each move, the win chance that it seems to lose.
    falls: Vec<u8>,
    /// The ply of the followed side's next error that seems serious or, failing that, of its costliest.
    next_stop: Option<Ply>,
}

impl<'a> Outlook<'a> {
    pub fn new(timeline: &Timeline, evaluations: &'a Evaluations, focus: Focus) -> Outlook<'a> {
        let score = |ply: Ply| {
            let searched =
                || evaluations.get(Pass::First, ply).or(evaluations.get(Pass::Preview, ply))?.best();
            timeline.ending(ply).map(Score::Finished).or_else(|| Some(searched()?.score))
        };
        let scores = Vec::from_iter(timeline.position_plies().map(score));
        let fall = |ply: Ply| Some(scores[ply]?.loss_to(scores[ply + 1]?, timeline.turn(ply)).points() as u8);
        let falls = Vec::from_iter(timeline.move_plies().map(|ply| fall(ply).unwrap_or(0)));
        let side = Color::from_black(focus.follows_black);
        let ahead = || focus.ply.until(timeline.end()).filter(|&ply| timeline.turn(ply) == side);
        let next_stop =
            ahead().find(|&ply| falls[ply] >= LIKELY_BLUNDER).or(ahead().max_by_key(|&ply| falls[ply]));
        Outlook { evaluations, focus, falls, next_stop }
    }

    /// Of a run that searches the threats under these numbers, which are one more than their positions'.
    pub fn urgency_of_threats(&self, plies: &[Ply]) -> Urgency {
        let in_view = self.focus.ply.checked_sub(1);
        let is_read = |ply: Ply| plies.iter().any(|own| (ply + 1..=ply + 2).contains(own));
        if in_view.into_iter().chain(self.next_stop).any(is_read) {
            Urgency::Threats
        } else {
            Urgency::OtherThreats
        }
    }

    /// Of a run other than the threats'.
    pub fn urgency(&self, task: Task) -> Urgency {
        let graded = task.ply.saturating_sub(1).until(task.ply + task.length() + 1);
        let swing = graded.filter_map(|ply| self.falls.get(ply.index()).copied()).max().unwrap_or(0);
        let previews = task
            .ply
            .until(task.ply + task.length())
            .filter_map(|ply| self.evaluations.get(Pass::Preview, ply));
        match task.pass {
            Pass::Preview => Urgency::Preview,
            // At the start there is no move in view.
            Pass::First if self.focus.ply > Ply::START && task.grades(self.focus.ply) => Urgency::InView,
            Pass::First
                if swing >= LIKELY_ERROR && self.next_stop.is_some_and(|ply| task.grades(ply + 1)) =>
            {
                Urgency::NextStop
            }
            Pass::First if swing >= LIKELY_ERROR => Urgency::LikelyError(Reverse(swing)),
            Pass::First => {
                Urgency::Quiet(Reverse(previews.fold(0, |sum, found| sum.saturating_add(found.nodes))))
            }
            Pass::Second | Pass::Offer | Pass::Playout => Urgency::Doubt,
            Pass::Contrast | Pass::Objection if task.grades(self.focus.ply) => Urgency::InView,
            Pass::Contrast | Pass::Objection if self.next_stop.is_some_and(|ply| task.grades(ply + 1)) => {
                Urgency::NextStop
            }
            Pass::Contrast | Pass::Objection => Urgency::Doubt,
        }
    }
}
