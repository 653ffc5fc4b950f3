//! What the `kibitz` command reads and prints.

pub mod answers;
mod compat;
pub mod input;
pub mod json;

pub use compat::*;
