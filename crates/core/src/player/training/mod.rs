//! Learning from many reviews: mistakes to retry, a deck of them, and the patterns behind them.

mod card;
mod digest;
mod insights;
mod puzzle;

pub use card::{Card, Recall};
pub use digest::{Digest, OwnGame};
pub use insights::{Figure, Insights, Sample};
pub use puzzle::{ACCEPTED_LOSS, Puzzle};
