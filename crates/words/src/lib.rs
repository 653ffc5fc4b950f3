//! Everything Kibitz says, in each of its languages. The messages are in `locales/`.

mod catalogue;
mod notation;
mod reading;
mod verdict;

pub use catalogue::{Language, Words};
pub use fluent_bundle::FluentValue as Value;
