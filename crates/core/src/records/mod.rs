//! Games as people write and send them.

pub mod note;
pub mod pgn;
pub mod revision;
pub mod share;
pub(crate) mod signature;
pub mod timing;
pub mod tree;
