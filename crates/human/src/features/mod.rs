//! What the network is told of a position and its moves, as rows of its tables.
//!
//! Squares are seen from the mover's side. Any change here needs new weights.

pub mod coarse;
pub mod context;
pub mod fine;
pub mod piece;
pub mod relation;
pub mod rows;
pub mod sight;
pub mod tactics;
