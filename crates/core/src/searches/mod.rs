//! What the engine is asked, and what it answers.

pub mod engine;
pub mod evaluations;
pub mod id;
pub mod standard;
pub mod tablebase;
