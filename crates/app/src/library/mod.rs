//! The stored games: adding, finding, marking, the bin and doubles.

pub(crate) mod bin;
pub(crate) mod doubles;
mod listing;
pub(crate) mod marks;
mod records;
mod shelf;

pub(crate) use listing::Finder;
pub(crate) use records::{GAMES_A_TRANSACTION, Index, add, analysis, export, is_known, open, reviewed};
pub(crate) use shelf::{Entry, Shelf};
