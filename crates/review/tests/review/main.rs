//! Searching and grading, with no engine.

mod grading;
mod live;
mod pool;
mod protocol;
mod schedule;
