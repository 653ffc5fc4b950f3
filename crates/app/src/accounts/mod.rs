//! The names that the user follows, and when to look for their new games. One tab looks at a time.

mod fetch;

use std::{cell::Cell, future::pending, pin::pin, rc::Rc};

use futures::future::select;
use kibitz_core::{
    online::{Account, Site, UserName},
    storage::Table,
};

use self::fetch::Fetch;
use crate::{
    calls::{Follow, Unfollow},
    changes::Changes,
    imports::{Http, LICHESS_REST_MILLIS},
    owner::Job,
    platform::Clock,
    replies::{Check, FetchError, Followed},
    store::{
        Store, Transaction,
        tables::{ACCOUNTS, CHECKS},
    },
};

/// Opening the app again sooner than this asks nothing of the sites.
const FRESH_MILLIS: u64 = 60_000;
/// The wait after a failure doubles, from a minute to about an hour.
const MOST_DOUBLINGS: u32 = 6;

pub(crate) struct Accounts {
    store: Rc<Store>,
    http: Rc<Http>,
    clock: Rc<dyn Clock>,
    pub job: Job,
    /// A look that ended before this is too old.
    wanted_after: Cell<Option<u64>>,
}

pub(crate) async fn list(store: &Store) -> Vec<Followed> {
    let (mut read, mut all) = (store.read(), Vec::new());
    for (key, account) in read.sound(ACCOUNTS, "").await {
        all.push(Followed { check: read.find(CHECKS, &key).await.unwrap_or_default(), account });
    }
    all
}

/// Or changes how it is followed, which fetches nothing again. Gives the name as the site spells it.
pub(crate) async fn follow(
    store: &Rc<Store>,
    Follow { site, name, profile, speeds }: Follow,
) -> Result<String, FetchError> {
    let name: UserName = name.parse().map_err(|_| FetchError::BadName)?;
    let new = Account::new(site, &name, profile, speeds);
    let follow = async |transaction: &mut Transaction| {
        let mut account = transaction.find(ACCOUNTS, &new.key()).await.unwrap_or_else(|| new.clone());
        (account.profile, account.speeds) = (new.profile.clone(), new.speeds.clone());
        transaction.put(ACCOUNTS, &account.key(), &account);
    };
    store.amend(follow).await;
    Ok(new.name)
}

/// Its games stay.
pub(crate) async fn unfollow(store: &Rc<Store>, Unfollow { profile, key }: Unfollow) {
    let is_unwanted =
        |own: &Account| own.profile == profile && key.as_ref().is_none_or(|key| *key == own.key());
    let unfollow = async |transaction: &mut Transaction| {
        for (key, _) in transaction.sound(ACCOUNTS, "").await.into_iter().filter(|(_, own)| is_unwanted(own))
        {
            transaction.delete(ACCOUNTS, &key);
            transaction.delete(CHECKS, &key);
        }
    };
    store.amend(unfollow).await;
}

/// When a site that was too busy for one account may be asked for any.
fn rest_ends(all: &[Followed], site: Site) -> u64 {
    let busy =
        all.iter().filter(|own| own.account.site == site && own.check.trouble == Some(FetchError::Busy));
    busy.filter_map(|own| own.check.ended).max().map_or(0, |ended| ended + LICHESS_REST_MILLIS)
}

impl Accounts {
    pub fn new(store: Rc<Store>, http: Rc<Http>, clock: Rc<dyn Clock>, job: Job) -> Accounts {
        Accounts { store, http, clock, job, wanted_after: Cell::new(None) }
    }

    /// The app has come into view or, with `at_once`, the user has asked or the network is back.
    pub fn look(&self, at_once: bool) {
        let after = self.clock.now().saturating_sub(if at_once { 0 } else { FRESH_MILLIS });
        self.wanted_after.set(self.wanted_after.get().max(Some(after)));
        self.store.notice(&Changes::of([(Table::Play, ACCOUNTS.prefix.to_owned())]));
    }

    /// The account that is due first, and when.
    async fn next(&self) -> Option<(u64, Account)> {
        let all = list(&self.store).await;
        let due = |Followed { account, check }: &Followed| {
            let due = match (check.ended, check.trouble) {
                (None, _) => 0,
                (ended, _) if ended < self.wanted_after.get() => 0,
                (_, None | Some(FetchError::NotFound | FetchError::Closed | FetchError::BadName)) => {
                    return None;
                }
                (Some(ended), Some(_)) => {
                    ended + (FRESH_MILLIS << check.failures.saturating_sub(1).min(MOST_DOUBLINGS))
                }
            };
            Some((due.max(rest_ends(&all, account.site)), account.clone()))
        };
        all.iter().filter_map(due).min_by_key(|(due, _)| *due)
    }

    pub async fn attend(self: Rc<Self>) {
        let mut watch = self.store.watch();
        loop {
            match self.next().await.map(|(due, _)| due.saturating_sub(self.clock.now())) {
                Some(0) => self.job.own(|| true, self.check_all()).await,
                wait => {
                    let timer = async {
                        match wait {
                            Some(millis) => self.clock.sleep(millis.min(FRESH_MILLIS) as u32).await,
                            None => pending().await,
                        }
                    };
                    select(pin!(timer), pin!(watch.changed(&[Table::Play]))).await;
                }
            }
        }
    }

    async fn check_all(&self) {
        while let Some((_, account)) = self.next().await.filter(|(due, _)| *due <= self.clock.now()) {
            self.note(&account, |check| Check { failures: check.failures, ..Check::default() }).await;
            let trouble = Fetch::new(&self.store, &self.http, &account).run().await.err();
            let ended = Some(self.clock.now().max(self.wanted_after.get().unwrap_or(0)));
            let failures = |check: Check| trouble.map_or(0, |_| check.failures.saturating_add(1));
            self.note(&account, |check| Check { ended, trouble, failures: failures(check), ..check }).await;
        }
    }

    async fn note(&self, account: &Account, change: impl Fn(Check) -> Check) {
        let (key, store) = (account.key(), &self.store);
        let note = async |transaction: &mut Transaction| {
            let check = change(transaction.find(CHECKS, &key).await.unwrap_or_default());
            if transaction.find(ACCOUNTS, &key).await.is_some() {
                transaction.put(CHECKS, &key, &check);
            }
        };
        store.amend(note).await;
    }
}
