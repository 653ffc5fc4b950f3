//! One position, played out until its goal is reached.

use kibitz_chess::{game::start::Start, timeline::Timeline};
use kibitz_coach::endgame::{
    goal::Goal,
    referee::{Ruling, Slip},
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position, uci::UciMove};

use crate::practice::card::Recall;

/// The player has the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub start: Start,
    pub goal: Goal,
    /// The rating, on Lichess's scale, of the person whom the opponent plays like until the ending.
    pub opponent: Option<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Thinking,
    /// The player has asked for the best move.
    Asking,
    Judging(Move),
    /// The move is not made: it would let the result go.
    Stopped(Move, Box<Slip>),
    Reached,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    terms: Terms,
    moves: Vec<UciMove>,
    step: Step,
    hint: Option<Move>,
    was_hinted: bool,
    recall: Option<Recall>,
}

impl Contest {
    /// Goes on after as many of `moves` as are legal and leave the player to move.
    pub fn new(terms: Terms, mut moves: Vec<UciMove>) -> Contest {
        let play = Timeline::play(&terms.start, moves.iter().copied());
        let open = play.plies() - usize::from(play.ending(play.end()).is_some() && play.plies() > 0);
        moves.truncate(open / 2 * 2);
        Contest { terms, moves, step: Step::Thinking, hint: None, was_hinted: false, recall: None }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn moves(&self) -> &[UciMove] {
        &self.moves
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    /// The first outcome, which no later try changes.
    pub fn recall(&self) -> Option<Recall> {
        self.recall
    }

    pub fn timeline(&self) -> Timeline {
        Timeline::play(&self.terms.start, self.moves.iter().copied())
    }

    /// The position after the moves that stand, and the move that led to it.
    pub fn scene(&self) -> (Chess, Option<Move>) {
        let play = self.timeline();
        (play.position(play.end()).clone(), play.moves().last().copied())
    }

    /// A move made after one that was stopped is the next try.
    pub fn try_move(&mut self, played: Move) {
        if !matches!(self.step, Step::Judging(_) | Step::Reached) && self.scene().0.is_legal(played) {
            (self.step, self.hint) = (Step::Judging(played), None);
        }
    }

    /// The moves of which the referee is to judge the last.
    pub fn question(&self) -> Option<Vec<UciMove>> {
        let Step::Judging(played) = self.step else { return None };
        Some(self.moves.iter().copied().chain([UciMove::from_chess960(played)]).collect())
    }

    /// Takes what the referee says of [`Contest::question`]. Without a ruling the move is taken back.
    pub fn hear(&mut self, ruling: Option<Ruling>) {
        let (&Step::Judging(played), Some(moves)) = (&self.step, self.question()) else { return };
        let with = |reply: Option<UciMove>| moves.iter().copied().chain(reply).collect();
        match ruling {
            None => self.step = Step::Thinking,
            Some(Ruling::GoesOn(reply)) => (self.moves, self.step) = (with(Some(reply)), Step::Thinking),
            Some(Ruling::Reached(reply)) => {
                (self.moves, self.step) = (with(reply), Step::Reached);
                self.recall.get_or_insert(if self.was_hinted { Recall::Hinted } else { Recall::Solved });
            }
            Some(Ruling::LetGo(slip)) => {
                self.step = Step::Stopped(played, slip);
                self.recall.get_or_insert(Recall::Failed);
            }
        }
    }

    pub fn ask_hint(&mut self) {
        if self.step == Step::Thinking && self.hint.is_none() {
            (self.step, self.was_hinted) = (Step::Asking, true);
        }
    }

    pub fn hear_hint(&mut self, best: Option<UciMove>) {
        if self.step == Step::Asking {
            (self.step, self.hint) = (Step::Thinking, best.and_then(|uci| uci.to_move(&self.scene().0).ok()));
        }
    }

    pub fn try_again(&mut self) {
        if matches!(self.step, Step::Stopped(..)) {
            self.step = Step::Thinking;
        }
    }

    /// From the first position again. What has been found out stays on the record.
    pub fn restart(&mut self) {
        (self.moves, self.step, self.hint) = (Vec::new(), Step::Thinking, None);
    }
}
