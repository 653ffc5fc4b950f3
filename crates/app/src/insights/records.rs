use kibitz_review::id::GameId;

use super::digest::Digest;
use crate::{
    platform::database::Table,
    profiles::profile::profile_in,
    store::{
        packed::Packed,
        record::{Owner, Record, records},
    },
};

records! {
    DIGESTS: GameId => Packed<Digest> = Record::new(Table::Digests, "", Owner::Review);
    /// When a profile began on a topic, by `PROFILE/TOPIC`.
    GOALS: String => u64 = Record::new(Table::Goals, "", Owner::Nobody).of_profile(|key: &String, _| profile_in(key));
}
