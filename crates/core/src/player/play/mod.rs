//! A game in progress. [`Scoresheet`] holds the rules, and [`Match`] sets the user against the app in real time.

mod against_app;
mod scoresheet;

#[allow(deprecated)]
pub use crate::compat::Deed;
pub use against_app::{Action, Match, Reply, Terms};
pub use scoresheet::{End, Scoresheet};
