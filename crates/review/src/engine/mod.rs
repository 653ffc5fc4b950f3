//! What to ask an engine and what it answers, apart from how the text travels.

mod build;
mod evaluation;
mod info;
mod job;
mod limits;
mod playout;
mod protocol;

pub use build::Build;
pub use evaluation::{EngineLine, Evaluation};
pub use job::Job;
pub use limits::Limits;
pub use protocol::{Event, Protocol};
