//! The plan of a review's searches, as a state machine that the browser and the command line both drive.

mod plan;
mod progress;
mod queue;
mod task;
mod urgency;

pub use plan::Analysis;
pub use progress::Progress;
pub use queue::{Assignment, Queue};
pub use task::Task;
pub use urgency::Focus;
