//! Playing through one line of a repertoire.

use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, uci::UciMove};

use super::{editing::mover, whose::Whose};
use crate::practice::card::Recall;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskedMove {
    pub played: UciMove,
    /// The player's alternatives, which are not wrong.
    pub others: Vec<UciMove>,
    pub note: String,
    /// It is shown before it is asked.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskedLine {
    pub whose: Whose,
    /// Both sides', from the start.
    pub moves: Vec<AskedMove>,
    /// So many are on the board when it begins.
    pub first: usize,
}

impl AskedLine {
    pub fn line(&self) -> Vec<UciMove> {
        self.moves.iter().map(|own| own.played).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Asking,
    /// The move is shown: since it is new, since the player asked, or after this wrong one.
    Teaching,
    Showing,
    Wrong(Move),
    /// The repertoire has this one too, but the line goes on with another.
    Alternative(Move),
    Replying,
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineDrill {
    line: AskedLine,
    timeline: Timeline,
    at: usize,
    step: Step,
    /// What the move that is being asked will count as.
    standing: Recall,
    /// The worst so far of the moves that were not new.
    worst: Recall,
}

impl LineDrill {
    pub fn new(line: AskedLine) -> LineDrill {
        let (timeline, at) = (Timeline::play(&Start::default(), line.line()), line.first);
        let mut drill = LineDrill {
            line,
            timeline,
            at,
            step: Step::Asking,
            standing: Recall::Solved,
            worst: Recall::Solved,
        };
        drill.arrive();
        drill
    }

    fn arrive(&mut self) {
        (self.step, self.standing) = match self.line.moves.get(self.at) {
            None => (Step::Done, Recall::Solved),
            Some(_) if mover(self.at) != self.line.whose.side => (Step::Replying, Recall::Solved),
            Some(own) if own.is_new => (Step::Teaching, Recall::Hinted),
            Some(_) => (Step::Asking, Recall::Solved),
        };
    }

    /// From its first move again, with nothing shown.
    pub fn restart(&mut self) {
        self.line.moves.iter_mut().for_each(|own| own.is_new = false);
        *self = LineDrill::new(self.line.clone());
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn is_own_turn(&self) -> bool {
        !matches!(self.step, Step::Replying | Step::Done)
    }

    /// The moves that are on the board.
    pub fn made(&self) -> Vec<UciMove> {
        self.line.line().into_iter().take(self.at).collect()
    }

    pub fn positions(&self) -> &[Chess] {
        &self.timeline.positions()[..=self.at.min(self.timeline.plies())]
    }

    pub fn scene(&self) -> (Chess, Option<Move>) {
        (
            self.timeline.position(Ply(self.at)).clone(),
            self.at.checked_sub(1).and_then(|last| self.timeline.move_at(Ply(last))),
        )
    }

    /// The move to play, once it may be seen.
    pub fn shown(&self) -> Option<Move> {
        self.timeline.move_at(Ply(self.at)).filter(|_| self.is_own_turn() && self.step != Step::Asking)
    }

    /// The notes on the last two moves, or on the move that is shown.
    pub fn notes(&self) -> Vec<&str> {
        let plies = if self.shown().is_some() {
            self.at.saturating_sub(1)..self.at + 1
        } else {
            self.at.saturating_sub(2)..self.at
        };
        self.line
            .moves
            .get(plies)
            .unwrap_or_default()
            .iter()
            .map(|own| own.note.as_str())
            .filter(|note| !note.is_empty())
            .collect()
    }

    pub fn show(&mut self) {
        if self.step == Step::Asking {
            (self.step, self.standing) = (Step::Showing, Recall::Hinted);
            self.worst = self.worst.min(Recall::Hinted);
        }
    }

    /// Once a move's outcome is settled, gives that and the line up to the move.
    pub fn try_move(&mut self, played: Move) -> Option<(Vec<UciMove>, Recall)> {
        let (asked, tried) =
            (self.line.moves.get(self.at).filter(|_| self.is_own_turn())?, UciMove::from_chess960(played));
        let (line, was_failed) =
            (self.line.line().into_iter().take(self.at + 1).collect(), self.standing == Recall::Failed);
        if tried == asked.played {
            let recall = self.standing;
            self.at += 1;
            self.arrive();
            return (!was_failed).then_some((line, recall));
        }
        if asked.others.contains(&tried) {
            self.step = Step::Alternative(played);
            return None;
        }
        (self.step, self.standing, self.worst) = (Step::Wrong(played), Recall::Failed, Recall::Failed);
        (!was_failed).then_some((line, Recall::Failed))
    }

    pub fn reply(&mut self) {
        if self.step == Step::Replying {
            self.at += 1;
            self.arrive();
        }
    }

    /// Of the whole line, once it is done.
    pub fn recall(&self) -> Option<Recall> {
        (self.step == Step::Done).then_some(self.worst)
    }
}
