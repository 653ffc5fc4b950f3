//! Stockfish under Node: reviews, single searches and the human-move model's predictions, outside the browser.

mod engines;
mod parallel;
mod predict;
mod question;
mod tablebase;

pub use engines::Engines;
pub use parallel::in_parallel;
pub use predict::{model, predict};
pub use question::Question;
pub use tablebase::tablebase;
