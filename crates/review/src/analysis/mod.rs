//! The plan of a review's searches, as a state machine that the browser and the command line both drive.

mod contrast;
pub mod plan;
pub mod progress;
pub mod queue;
pub mod task;
pub mod urgency;
