//! Learning from many reviews: mistakes to retry, a deck of them, and the patterns behind them.

mod card;
mod digest;
mod figure;
mod findings;
mod fit;
mod measure;
mod notes;
mod peers;
mod plan;
mod puzzle;
mod repertoire;
mod topic;

pub use card::{Card, Recall};
pub use digest::{Digest, Mistake, OPENING_PLIES, OwnGame};
pub use figure::{Figure, Sample};
pub use findings::{Compared, Comparison, Findings};
pub use measure::Measure;
pub use notes::{Answered, CardNotes, Standing};
pub use peers::{PeerGroup, Peers};
pub use plan::{Plan, Trend, Weakness};
pub use puzzle::{ACCEPTED_LOSS, Puzzle};
pub use repertoire::{Branch, Leak, Repertoire};
pub use topic::{ParseTopicError, Topic};
