use super::imported::Imported;
use crate::{
    platform::database::Table,
    profiles::profile::ProfileId,
    store::record::{Owner, Record, records},
};

records! {
    /// By the hexadecimal key of its position.
    IMPORTED: String => Imported = Record::new(Table::Course, "lichess/", Owner::Nobody)
        .checked(|own: &Imported, _| own.timeline().is_some());
    /// The puzzle that a profile has had hints for and not yet answered, and how many.
    HINTED: ProfileId => (u64, usize) = Record::new(Table::Course, "hinted/", Owner::Nobody)
        .of_profile(|id: &ProfileId, _| id.to_string());
}
