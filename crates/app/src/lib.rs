//! What Kibitz does, with no browser in it.
//!
//! A page sends [`calls`]: commands, which change the store in one transaction, and queries, which it asks
//! again whenever a change touches them. All that the app needs of its surroundings is a [`platform::Platform`].

mod accounts;
mod app;
mod backups;
pub mod calls;
mod changes;
mod engines;
pub mod events;
mod human;
mod imports;
mod library;
mod live;
mod matches;
mod outbox;
mod owner;
mod parts;
pub mod platform;
pub mod replies;
mod reviews;
mod sample;
pub mod screens;
mod sharing;
mod store;
mod training;

pub use app::App;
pub use changes::Changes;
pub use imports::decode;
pub use parts::PART_RETRY_MILLIS;
