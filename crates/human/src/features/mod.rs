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

pub use coarse::coarse;
pub use context::context;
pub use fine::{Candidate, fine};
pub use piece::piece;
pub use relation::{RELATIONS, Relation, Token};
pub use rows::RowList;
pub use sight::Sight;
pub use tactics::exchange;
