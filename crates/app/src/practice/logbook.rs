//! Reading and writing a profile's [`Logged`] work.

use std::rc::Rc;

use kibitz_chess::game::start::Start;

use super::{
    card::Recall,
    log::{Logged, Work},
    records::LOG,
};
use crate::{
    profiles::profile::ProfileId,
    store::{Store, mirror::Snapshot, transaction::Transaction},
};

pub(crate) struct Logbook {
    all: Snapshot<Vec<Logged>>,
    profile: ProfileId,
}

impl Logbook {
    pub async fn of(store: &Store, profile: &ProfileId) -> Logbook {
        Logbook { all: store.snapshot(LOG).await, profile: profile.clone() }
    }

    pub fn profile(&self) -> &ProfileId {
        &self.profile
    }

    /// Each name with its entries, the oldest first.
    pub fn by_name(&self) -> impl Iterator<Item = (&str, &[Logged])> {
        let prefix = format!("{}/", self.profile);
        self.all.iter().filter_map(move |(key, entries)| Some((key.strip_prefix(&prefix)?, &entries[..])))
    }

    pub fn named(&self, name: &str) -> &[Logged] {
        self.all.get(&key(&self.profile, name)).map_or(&[], Vec::as_slice)
    }

    /// The oldest first.
    pub fn entries(&self) -> Vec<&Logged> {
        let mut entries = Vec::from_iter(self.by_name().flat_map(|(_, entries)| entries));
        entries.sort_by_key(|entry| entry.at);
        entries
    }
}

/// A name says what was done, such as `ending/lucena`.
pub(crate) fn key(profile: &ProfileId, name: &str) -> String {
    format!("{profile}/{name}")
}

pub(crate) async fn append(transaction: &mut Transaction, key: &String, entry: Logged) {
    let mut entries = transaction.find(LOG, key).await.unwrap_or_default();
    entries.push(entry);
    transaction.put(LOG, key, &entries);
}

pub(crate) async fn write(
    store: &Rc<Store>,
    key: String,
    position: &Start,
    recall: Option<Recall>,
    work: Work,
) {
    let entry = Logged { at: store.now(), recall, fen: position.fen().to_string(), work };
    store.amend(async |transaction: &mut Transaction| append(transaction, &key, entry.clone()).await).await;
}
