//! Reviews: the queue in the store, and the one tab that works through it.

pub(crate) mod queue;
mod reviewer;

pub(crate) use reviewer::Reviewer;
