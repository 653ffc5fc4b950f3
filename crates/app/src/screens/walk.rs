//! The walk through a side's key moments. It goes on from wherever the user is.

use std::collections::BTreeSet;

use kibitz_chess::ply::Ply;
use kibitz_coach::fact::{Explained, Fact};
use kibitz_review::grading::{class::Class, grade::Verdict};

/// Where the walk's one button leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The move at `ply`, which is the key moment of this `number`, from one.
    Moment { ply: Ply, number: usize },
    /// What to practise.
    Lesson,
}

/// What the walk does at a key moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// It asks for a better move, and then explains.
    Ask,
    Explain,
    PassOver,
}

impl Treatment {
    /// Whether the error was only not to find the best move. If that was out of the player's reach, there is little to learn.
    pub fn is_about_finding(moment: &Explained) -> bool {
        moment.verdict.class.is_error() && !moment.comment.facts.iter().any(Fact::is_refutation)
    }

    /// A Blunder is part of the game's story, however hard it was to avoid.
    pub fn of(verdict: &Verdict, has_remedy: bool, is_out_of_reach: bool) -> Treatment {
        match verdict.class {
            Class::Blunder if is_out_of_reach => Treatment::Explain,
            _ if is_out_of_reach => Treatment::PassOver,
            class if class.is_error() && has_remedy => Treatment::Ask,
            _ => Treatment::Explain,
        }
    }
}

/// The walk may begin before the review is done. A moment that then turns up behind the user is visited at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Itinerary {
    /// The plies that it stepped over while the review ran.
    passed: BTreeSet<Ply>,
    /// Whether it has turned back for one of them.
    has_turned: bool,
    began_early: bool,
}

impl Itinerary {
    /// `moments` are in game order.
    pub fn next(&self, moments: &[Ply], shown: Ply, is_review_done: bool) -> Stop {
        let first = |wanted: &dyn Fn(Ply) -> bool| moments.iter().position(|&ply| wanted(ply));
        let ahead = first(&|ply| ply >= shown).filter(|_| !self.has_turned || shown == Ply::START);
        let missed =
            || first(&|ply| self.passed.contains(&ply) && ply + 1 != shown).filter(|_| is_review_done);
        let index = ahead.or_else(missed);
        index.map_or(Stop::Lesson, |index| Stop::Moment { ply: moments[index], number: index + 1 })
    }

    /// Whether it began before the review was done, so that its stops may not come in the order of their numbers.
    pub fn began_early(&self) -> bool {
        self.began_early
    }

    /// Notes a step from the position that is `shown`.
    pub fn go(&mut self, shown: Ply, stop: Stop, is_review_done: bool) {
        if shown == Ply::START || stop == Stop::Lesson {
            *self = Itinerary::default();
        }
        if let Stop::Moment { ply, .. } = stop {
            self.began_early |= !is_review_done;
            self.has_turned |= ply < shown;
            self.passed.extend(shown.until(ply).filter(|_| !is_review_done));
            self.passed.remove(&ply);
        }
    }
}
