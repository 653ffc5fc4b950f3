//! Stockfish under Node: reviews, single searches and the human-move model's predictions, outside the browser.

pub mod engines;
pub mod parallel;
pub mod predict;
pub mod question;
pub mod tablebase;
