//! Everything Kibitz says, in each of its languages. The messages are in `locales/`.

mod catalogue;
mod coach;
mod export;
mod msg;
mod names;
mod notation;
mod openings;
mod reading;
mod unsigned_remarks;

pub use catalogue::{Language, Words, load_portuguese};
pub use coach::{Mention, Phrase, role_key};
pub use export::{Commented, without_review};
pub use fluent_bundle::FluentValue as Value;
