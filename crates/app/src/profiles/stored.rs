//! Reading and changing the stored profiles.

use std::rc::Rc;

use super::{
    from_settings::ProfilesInSettings,
    profile::{Profile, ProfileId},
    records::PROFILES,
};
use crate::{
    platform::database::StorageFailure,
    store::{Store, refused::Refused, transaction::Transaction},
};

/// The first, and then the others as they were added.
pub(crate) async fn all(store: &Store) -> Vec<Profile> {
    let mut all = Vec::from_iter(store.snapshot(PROFILES).await.values().cloned());
    if all.first().is_none_or(|first| !first.id.is_first()) {
        all.insert(0, Profile::default());
    }
    all
}

/// The one of `all` that is used when `id` is chosen. The first stands in for one that has been removed.
pub fn in_use(all: &[Profile], id: &ProfileId) -> Profile {
    all.iter().find(|own| own.id == *id && !own.is_removed).or(all.first()).cloned().unwrap_or_default()
}

pub(crate) async fn read(store: &Store, id: &ProfileId) -> Profile {
    in_use(&all(store).await, id)
}

/// Whether it exists, and has not been removed.
pub(crate) async fn is_active(transaction: &mut Transaction, id: &ProfileId) -> bool {
    id.is_first() || transaction.find(PROFILES, id).await.is_some_and(|profile| !profile.is_removed)
}

pub(crate) async fn change(
    transaction: &mut Transaction,
    id: &ProfileId,
    change: impl FnOnce(&mut Profile),
) -> Result<(), Refused> {
    let stored = transaction.find(PROFILES, id).await;
    let mut profile = stored.or_else(|| id.is_first().then(Profile::default)).ok_or(Refused::Gone)?;
    change(&mut profile);
    transaction.put(PROFILES, id, &profile);
    Ok(())
}

/// Its id is the time, so that the profiles of two devices stay apart when a backup brings them together.
pub(super) async fn add(store: &Rc<Store>, label: &str) -> ProfileId {
    let add = async |transaction: &mut Transaction| {
        let mut time = store.now();
        loop {
            let id = ProfileId::from(format!("{time:x}").as_str());
            if transaction.get(PROFILES, &id).await == Ok(None) {
                transaction.put(
                    PROFILES,
                    &id,
                    &Profile { id: id.clone(), label: label.trim().to_owned(), ..Profile::default() },
                );
                return id;
            }
            time += 1;
        }
    };
    store.amend(add).await
}

pub(super) async fn set_removed(store: &Rc<Store>, id: &ProfileId, is_removed: bool) -> Result<(), Refused> {
    let set = |profile: &mut Profile| profile.is_removed = is_removed && !id.is_first();
    store.amend(async |transaction| change(transaction, id, set).await).await
}

pub(super) async fn set_own_name(
    store: &Rc<Store>,
    id: &ProfileId,
    name: &str,
    is_own: bool,
) -> Result<(), Refused> {
    store
        .amend(async |transaction| change(transaction, id, |profile| profile.set_own(name, is_own)).await)
        .await
}

/// If the database refuses them, they still hold for this visit.
pub(super) async fn adopt(store: &Rc<Store>, earlier: ProfilesInSettings) -> Result<(), StorageFailure> {
    let profiles = earlier.into_profiles();
    let adopt = async |transaction: &mut Transaction| {
        for theirs in &profiles {
            let ours = transaction.find(PROFILES, &theirs.id).await;
            transaction.put(
                PROFILES,
                &theirs.id,
                &ours.map_or(theirs.clone(), |ours| ours.pooled(theirs.clone())),
            );
        }
    };
    let saved = store.transact(&adopt).await;
    if saved.is_err() {
        store.amend(&adopt).await;
    }
    saved
}
