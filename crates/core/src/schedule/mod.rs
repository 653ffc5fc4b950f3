//! Which search comes next, and on which engine.

pub mod analysis;
pub mod live;
pub mod pool;
