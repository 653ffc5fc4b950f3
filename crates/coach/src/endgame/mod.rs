//! Endings to play out: which ones a player should know, and the judge of each move in them.

pub mod catalogue;
pub mod goal;
pub mod lapse;
pub mod referee;
mod resistance;
