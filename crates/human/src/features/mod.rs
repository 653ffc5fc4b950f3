//! What the network is told of a position and its moves, as rows of its tables.
//!
//! Squares are seen from the mover's side. Any change here needs new weights.

mod coarse;
mod context;
mod fine;
mod piece;
mod relation;
mod rows;
mod sight;
mod tactics;

pub(crate) use coarse::coarse;
pub(crate) use context::context;
pub(crate) use fine::{Candidate, fine};
pub(crate) use piece::piece;
pub(crate) use relation::{RELATIONS, Relation, Token};
pub(crate) use rows::RowList;
pub(crate) use sight::Sight;
pub(crate) use tactics::exchange;
