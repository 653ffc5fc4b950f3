//! A game in progress. [`Scoresheet`] holds the rules, and [`Match`] sets the user against the app in real time.

mod advice;
mod against_app;
mod ladder;
mod scoresheet;

pub use advice::{Advice, judge};
pub use against_app::{Action, COACHED_EVENT, Match, OPPONENT, Reply, SPARRING_EVENT, Terms};
pub use ladder::Ladder;
pub use scoresheet::{End, Scoresheet};
