//! The stored games: adding, listing, the bin and doubles.

pub(crate) mod bin;
pub(crate) mod doubles;
mod records;

pub(crate) use records::{Index, add, analysis, list, open, reviewed, summaries};
