//! A game in progress. [`Scoresheet`] holds the rules, and [`Match`] sets the user against the app in real time.

mod against_app;
mod scoresheet;

pub use against_app::{Deed, Match, Reply, Terms};
pub use scoresheet::{End, Scoresheet};
