use kibitz_review::id::GameId;

use super::digest::Digest;
use crate::{
    platform::database::Table,
    store::{
        packed::Packed,
        record::{Owner, Record, records},
    },
};

records! {
    DIGESTS: GameId => Packed<Digest> = Record::new(Table::Digests, "", Owner::Review);
    /// When a profile began on a topic, by `PROFILE/TOPIC`.
    GOALS: String => u64 = Record::new(Table::Goals, "", Owner::Nobody);
}
