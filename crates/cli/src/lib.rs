//! Kibitz's core over Stockfish under Node: what the `kibitz` command and the project's checks share.

pub mod engines;
pub mod input;
pub mod json;
pub mod predict;
