//! What the features share while the app runs: the engines, the model, and the ways to the page and to the other tabs.

pub(crate) mod book;
pub mod changes;
pub mod engines;
pub mod events;
pub mod human;
pub mod outbox;
pub mod owner;
pub mod parts;
