//! Reviewing a game, with no I/O, so that the browser and the command line share it.
//!
//! [`analysis`] plans the searches, [`pool`] hands them to engines, [`engine`] turns them into UCI and back, and a
//! [`grading::Review`] is a pure function of the results.

pub mod analysis;
pub mod annotate;
pub mod engine;
pub mod evaluations;
pub mod grading;
pub mod id;
pub mod live;
pub mod pool;
pub mod standard;
pub mod tablebase;
