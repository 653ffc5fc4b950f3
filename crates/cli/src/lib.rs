//! What the `kibitz` command reads and prints.

pub mod answers;
pub mod input;
pub mod json;
pub mod reason;
