//! The stored games: adding, finding, marking, the bin and doubles.

pub(crate) mod bin;
mod carry;
pub(crate) mod doubles;
mod listing;
pub(crate) mod marks;
mod records;
pub(crate) mod revisions;
mod shelf;

pub(crate) use listing::Finder;
pub(crate) use records::{
    GAMES_A_TRANSACTION, Index, add, analysis, export, is_known, open, refresh, reviewed, save, save_notes,
};
pub(crate) use shelf::{Entry, Shelf};
