//! What the programs that make the puzzles and the opening book share.

pub mod journal;
