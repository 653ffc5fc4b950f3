//! What to ask an engine and what it answers, apart from how the text travels.

pub mod build;
pub mod evaluation;
mod info;
pub mod job;
pub mod limits;
mod playout;
pub mod protocol;
