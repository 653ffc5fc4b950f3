//! What can be seen on the board without an engine.

mod exchange;
mod obvious;
mod sacrifice;

pub use exchange::{
    after, best_capture_gain, capture_gain, gain_on, haul, material_balance, value, with_turn_passed,
};
pub use obvious::is_obvious;
pub use sacrifice::{Sacrifice, sacrifice};
