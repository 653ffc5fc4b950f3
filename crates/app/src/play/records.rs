use super::game::Match;
use crate::{
    platform::database::Table,
    store::record::{Owner, Record, records},
};

records! {
    /// The latest game against the app. Its key is empty.
    MATCH: String => Match = Record::new(Table::Play, "latest", Owner::Nobody);
}
