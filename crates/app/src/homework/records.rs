use serde::{Deserialize, Serialize};

use super::sheet::Sheet;
use crate::{
    platform::database::Table,
    profiles::profile::ProfileId,
    store::record::{Owner, Record, records},
};

/// What a sheet is to the device that keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The teacher is still picking its positions.
    Draft,
    Set,
    /// A pupil here is to solve it.
    Given,
    /// It has come back to the teacher.
    Returned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filed {
    pub role: Role,
    /// The pupil's. A teacher's own sheets show under every profile.
    pub profile: ProfileId,
    /// In milliseconds since 1970.
    pub changed: u64,
    pub is_removed: bool,
    pub sheet: Sheet,
}

records! {
    /// Of two copies, the one that was changed later counts.
    SHEETS: String => Filed = Record::new(Table::Course, "homework/", Owner::Nobody)
        .checked(|own: &Filed, _| own.sheet.is_sound())
        .of_profile(|_, own| own.profile.to_string())
        .merged(|ours, theirs| (theirs.changed > ours.changed).then_some(theirs));
}
