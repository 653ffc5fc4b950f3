//! How a person of a given rating, with a given clock, would go on: which move, how soon, and to what end.
//!
//! A prediction has two steps, with a short engine search between them that the caller makes:
//! [`Model::instinct`] looks at the board alone, and [`Model::predict`] weighs its best few moves against the search.

mod features;
mod instinct;
mod matrix;
mod model;
mod outcome;
mod policy;
mod reflection;
mod situation;
mod think;
#[cfg(feature = "train")]
pub mod train;
mod weights;

pub use instinct::Instinct;
pub use model::{Choice, Model, Prediction};
pub use outcome::Outcome;
pub use situation::{Conditions, RATINGS, Situation, Unsupported};
pub use think::ThinkTime;
pub use weights::BadWeights;
