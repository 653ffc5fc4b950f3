//! What the searches say of each move: its grade, then its reasons.

pub mod coach;
pub mod review;
