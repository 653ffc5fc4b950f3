//! The walk through a side's key moments. It goes on from wherever the user is.

use std::collections::BTreeSet;

/// Where the walk's one button leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The move at `ply`, which is the key moment of this `number`, from one.
    Moment { ply: usize, number: usize },
    /// What to practise.
    Lesson,
}

/// The walk may begin before the review is done. A moment that then turns up behind the user is visited at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Itinerary {
    /// The plies that it stepped over while the review ran.
    passed: BTreeSet<usize>,
    /// Whether it has turned back for one of them.
    has_turned: bool,
    began_early: bool,
}

impl Itinerary {
    /// `moments` are plies in game order, and the board shows the position after `plies` of them.
    pub fn next(&self, moments: &[usize], plies: usize, is_review_done: bool) -> Stop {
        let first = |wanted: &dyn Fn(usize) -> bool| moments.iter().position(|&ply| wanted(ply));
        let ahead = first(&|ply| ply >= plies).filter(|_| !self.has_turned || plies == 0);
        let missed =
            || first(&|ply| self.passed.contains(&ply) && ply + 1 != plies).filter(|_| is_review_done);
        let index = ahead.or_else(missed);
        index.map_or(Stop::Lesson, |index| Stop::Moment { ply: moments[index], number: index + 1 })
    }

    /// Whether it began before the review was done, so that its stops may not come in the order of their numbers.
    pub fn began_early(&self) -> bool {
        self.began_early
    }

    /// Notes a step from the position after `plies` moves.
    pub fn go(&mut self, plies: usize, stop: Stop, is_review_done: bool) {
        if plies == 0 || stop == Stop::Lesson {
            *self = Itinerary::default();
        }
        if let Stop::Moment { ply, .. } = stop {
            self.began_early |= !is_review_done;
            self.has_turned |= ply < plies;
            self.passed.extend((plies..ply).filter(|_| !is_review_done));
            self.passed.remove(&ply);
        }
    }
}
