//! Games as people write and send them.

pub mod pgn;
pub mod share;
pub mod timing;
pub mod tree;
