//! Files on opponents.

mod adding;
pub mod file;
mod findings;
pub mod list;
