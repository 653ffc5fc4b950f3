//! The state of one puzzle, from the first look to the answer.

use kibitz_core::{
    live::Request,
    review::Verdict,
    standard,
    training::{Puzzle, Recall},
};
use leptos::prelude::*;
use shakmaty::{Move, uci::UciMove};

use crate::live;

#[derive(Clone, PartialEq)]
pub enum Step {
    Thinking,
    Judging(Move),
    Wrong(Move, Box<Verdict>),
    Right(Move),
    Shown,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub puzzle: StoredValue<Puzzle>,
    pub step: Memo<Step>,
    pub hints: RwSignal<usize>,
    tried: RwSignal<Option<Move>>,
    gave_up: RwSignal<bool>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Attempt {
        let (puzzle, tried, gave_up) =
            (StoredValue::new(puzzle), RwSignal::new(None::<Move>), RwSignal::new(false));
        let refuted = |played, verdict| Step::Wrong(played, Box::new(verdict));
        // The review has already judged its own best move and the game's.
        let known = move |played: Move| {
            let verdict = &puzzle.read_value().verdict;
            let wrong = || verdict.played.starts_with(played).then(|| refuted(played, verdict.clone()));
            verdict.best.starts_with(played).then_some(Step::Right(played)).or_else(wrong)
        };
        // The position itself is searched while the user thinks, which halves the wait for a verdict.
        let view = live::follow(move || {
            let Puzzle { start, mut moves, .. } = puzzle.get_value();
            let to_judge = tried.get().filter(|played| known(*played).is_none());
            moves.extend(to_judge.map(UciMove::from_chess960));
            Some(Request { start, moves, depth: Some(standard::DEPTH), judge: to_judge.is_some() })
        });
        let step = Memo::new(move |_| {
            let Some(played) = tried.get() else {
                return if gave_up.get() { Step::Shown } else { Step::Thinking };
            };
            known(played).unwrap_or_else(|| {
                match view.with(|view| {
                    view.verdict.clone().filter(|verdict| {
                        verdict.played.starts_with(played) && !view.searching && !document().hidden()
                    })
                }) {
                    None => Step::Judging(played),
                    Some(verdict) if puzzle.read_value().accepts(&verdict) => Step::Right(played),
                    Some(verdict) => refuted(played, verdict),
                }
            })
        });
        Attempt { puzzle, step, hints: RwSignal::new(0), tried, gave_up }
    }

    /// A move typed after a wrong one is the next try.
    pub fn try_move(self, played: Move) {
        if matches!(self.step.get_untracked(), Step::Thinking | Step::Wrong(..)) {
            self.tried.set(Some(played));
        }
    }

    pub fn try_again(self) {
        self.tried.set(None);
    }

    pub fn give_up(self) {
        self.gave_up.set(true);
        self.tried.set(None);
    }

    /// How it went, once the current step says.
    pub fn recall(self) -> Option<Recall> {
        match *self.step.read() {
            Step::Thinking | Step::Judging(_) => None,
            Step::Right(_) => {
                Some(if self.hints.get_untracked() == 0 { Recall::Solved } else { Recall::Hinted })
            }
            Step::Wrong(..) | Step::Shown => Some(Recall::Failed),
        }
    }
}
