use super::profile::{Profile, ProfileId};
use crate::{
    platform::database::Table,
    store::record::{Owner, Record, records},
};

records! {
    /// The first profile has none until it has a name.
    PROFILES: ProfileId => Profile = Record::new(Table::Profiles, "profile/", Owner::Nobody)
        .checked(|profile: &Profile, id| profile.id == *id)
        .merged(|ours, theirs| Some(ours.pooled(theirs)));
}
