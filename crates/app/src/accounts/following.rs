//! Following an account, and what the user says of it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    account::Account,
    check::{Check, Followed, LookStage},
    records::{ACCOUNTS, CHECKS},
};
use crate::{
    profiles::{
        profile::{Profile, ProfileId},
        records::PROFILES,
        stored,
    },
    sites::{
        error::FetchError,
        site::{Site, Speed},
        user_name::UserName,
    },
    store::{Store, refused::Refused, transaction::Transaction},
};

/// One thing that the user says of a followed account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AccountChoice {
    /// Switching one on asks for its games.
    Speeds(Vec<Speed>),
    Automatic(bool),
    /// Whether it is the account of the person whose profile follows it.
    Own(bool),
}

fn remove(transaction: &mut Transaction, key: &String) {
    transaction.delete(ACCOUNTS, key);
    transaction.delete(CHECKS, key);
}

async fn set_stage(transaction: &mut Transaction, account: &Account, stage: LookStage) {
    let check = transaction.find(CHECKS, &account.key()).await.unwrap_or_default();
    transaction.put(CHECKS, &account.key(), &Check { stage, ..check });
}

/// Follows an account, or only sets its speeds if the profile already follows it. Returns the name as the
/// site spells it.
pub(crate) async fn follow(
    store: &Rc<Store>,
    site: Site,
    name: &str,
    profile: ProfileId,
    mut speeds: Vec<Speed>,
) -> Result<String, FetchError> {
    let name: UserName = name.parse().map_err(|_| FetchError::BadName)?;
    speeds.retain(|speed| site.speeds().contains(speed));
    let new = Account::new(site, &name, profile, speeds, store.now());
    let follow = async |transaction: &mut Transaction| {
        let known = transaction.find(ACCOUNTS, &new.key()).await;
        let mut account = known.unwrap_or_else(|| new.clone());
        account.speeds = new.speeds.clone();
        transaction.put(ACCOUNTS, &account.key(), &account);
        set_stage(transaction, &account, LookStage::Asked).await;
    };
    store.amend(follow).await;
    Ok(new.name)
}

pub(crate) async fn adjust(store: &Rc<Store>, key: String, choice: AccountChoice) {
    let adjust = async |transaction: &mut Transaction| {
        let Some(mut account) = transaction.find(ACCOUNTS, &key).await else { return };
        match &choice {
            AccountChoice::Speeds(speeds) => {
                if speeds.iter().any(|speed| !account.speeds.contains(speed)) {
                    set_stage(transaction, &account, LookStage::Asked).await;
                }
                account.speeds = speeds.clone();
            }
            AccountChoice::Automatic(is_automatic) => account.is_automatic = *is_automatic,
            AccountChoice::Own(is_own) => {
                account.is_someone_elses = !is_own;
                say_whose(transaction, &account, *is_own).await;
            }
        }
        transaction.put(ACCOUNTS, &key, &account);
    };
    store.amend(adjust).await;
}

/// The same name on the other site may be another person's, so each account keeps its own answer.
async fn say_whose(transaction: &mut Transaction, account: &Account, is_own: bool) {
    let Account { site, name, profile, .. } = account;
    let twin = of_profile(transaction, profile)
        .await
        .into_iter()
        .find(|other| other.site != *site && other.name == *name);
    let say = |profile: &mut Profile| {
        let is_twin_own = twin.as_ref().is_some_and(|twin| profile.plays_as(name, Some(twin.site)));
        twin.iter().for_each(|twin| profile.set_namesake(twin.site, name, !is_twin_own));
        profile.set_namesake(*site, name, !is_own && is_twin_own);
        profile.set_own(name, is_own || is_twin_own);
    };
    // A profile that is gone has no names to change.
    let _ = stored::change(transaction, profile, say).await;
}

async fn of_profile(transaction: &mut Transaction, profile: &ProfileId) -> Vec<Account> {
    let all = transaction.sound(ACCOUNTS, "").await.into_iter().map(|(_, account)| account);
    all.filter(|account| account.profile == *profile).collect()
}

pub(crate) async fn list(store: &Store) -> Vec<Followed> {
    let (mut read, mut followed) = (store.read(), Vec::new());
    for (key, account) in read.sound(ACCOUNTS, "").await {
        let check = read.find(CHECKS, &key).await.unwrap_or_default();
        followed.push(Followed {
            is_dormant: !stored::is_active(&mut read, &account.profile).await,
            check,
            account,
        });
    }
    followed
}

/// Its games stay.
pub(crate) async fn unfollow(store: &Rc<Store>, key: &String) {
    store.amend(async |transaction| remove(transaction, key)).await;
}

/// Refused unless it is still removed: another tab may have restored it.
pub(crate) async fn forget_profile(store: &Rc<Store>, id: &ProfileId) -> Result<(), Refused> {
    let forget = async |transaction: &mut Transaction| {
        transaction.find(PROFILES, id).await.filter(|profile| profile.is_removed).ok_or(Refused::Gone)?;
        transaction.delete(PROFILES, id);
        of_profile(transaction, id).await.iter().for_each(|account| remove(transaction, &account.key()));
        for kind in transaction.schema.of_profiles() {
            for (key, value) in transaction.scan(kind.table(), kind.prefix()).await {
                if kind.profile(&key, &value) == Some(id.to_string()) {
                    transaction.set(kind.table(), key, None);
                }
            }
        }
        Ok(())
    };
    store.amend(forget).await
}

/// Requests a check of each of the profile's accounts. A check that is under way may have missed the newest
/// games, so another runs after it.
pub(crate) async fn ask(store: &Rc<Store>, profile: &ProfileId) {
    let ask = async |transaction: &mut Transaction| {
        for account in of_profile(transaction, profile).await {
            set_stage(transaction, &account, LookStage::Asked).await;
        }
    };
    store.amend(ask).await;
}
