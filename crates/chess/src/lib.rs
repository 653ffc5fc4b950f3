//! Games, positions, scores and clocks, with no text format and no engine.

pub mod book;
pub mod game;
pub mod heading;
pub mod openings;
pub mod ply;
pub mod score;
pub mod scoresheet;
pub mod tactics;
pub mod timeline;
pub mod timing;
