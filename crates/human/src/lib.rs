//! How a person of a given rating, with a given clock, would go on: which move, how soon, and to what end.
//!
//! A prediction has two steps, with a shallow search between them that the caller makes:
//! [`Model::policy`] reads the board alone, and [`Model::predict`] reranks its best few moves by the search.

mod anticipation;
mod features;
mod habits;
mod matrix;
mod model;
mod opponent;
mod outcome;
mod penalty;
mod policy;
mod policy_net;
mod reranker;
mod row;
mod scene;
mod situation;
mod survey;
mod think;
#[cfg(feature = "train")]
pub mod train;
mod weights;

pub use model::{Choice, Model, Prediction};
pub use opponent::Opponent;
pub use outcome::Outcome;
pub use policy::Policy;
pub use scene::Scene;
pub use situation::{Conditions, DEFAULT_RATING, RATINGS, Situation, Unsupported};
pub use survey::{Forecast, Habit, Remark, Survey, chart_ratings};
pub use think::ThinkTime;
pub use weights::BadWeights;

use kibitz_core::engine::{Evaluation, Job};

/// Makes a job's search, and gives its result at each depth: none, if the engine failed.
pub trait Search: AsyncFnMut(Job) -> Vec<Evaluation> {}

impl<F: AsyncFnMut(Job) -> Vec<Evaluation>> Search for F {}
