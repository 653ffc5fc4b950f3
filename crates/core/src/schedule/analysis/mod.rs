//! The plan of a review's searches, as a state machine that the browser and the command line both drive.

mod plan;
mod progress;
mod queue;

pub use plan::{Analysis, Task};
pub use progress::Progress;
pub use queue::{Assignment, Queue};
