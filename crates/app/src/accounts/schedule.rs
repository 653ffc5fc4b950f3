//! When to look for an account's new games. One tab looks at a time.

use std::{cell::Cell, future::pending, pin::pin, rc::Rc};

use futures::future::select;

use super::{
    Accounts,
    account::Account,
    check::{Check, Followed, LookStage},
    following::list,
    look::{Look, Stop},
    records::{ACCOUNTS, CHECKS, are_accounts_in},
};
use crate::{
    platform::Clock,
    runtime::{changes::Changes, owner::Job},
    sites::{
        error::FetchError,
        http::{Http, LICHESS_REST_MILLIS},
        site::Site,
    },
    store::{Store, transaction::Transaction},
};

/// Coming back to the app sooner than this asks nothing of the sites.
const FRESH_MILLIS: u64 = 60_000;
/// The wait after a failure doubles, from a minute to about an hour.
const MOST_DOUBLINGS: u32 = 6;

/// When the wait after a site's "too busy" reply ends. One such reply holds back all accounts on that site.
fn rest_ends(all: &[Followed], site: Site) -> u64 {
    let busy =
        all.iter().filter(|own| own.account.site == site && own.check.trouble == Some(FetchError::Busy));
    busy.filter_map(|own| own.check.ended).max().map_or(0, |ended| ended + LICHESS_REST_MILLIS)
}

impl Accounts {
    pub fn new(store: Rc<Store>, http: Rc<Http>, clock: Rc<dyn Clock>, job: Job) -> Accounts {
        Accounts { store, http, clock, job, wanted_after: Cell::new(None) }
    }

    pub fn note_in_view(&self) {
        self.want_looks_after(self.clock.now().saturating_sub(FRESH_MILLIS));
    }

    pub fn note_online(&self) {
        self.want_looks_after(self.clock.now());
    }

    fn want_looks_after(&self, time: u64) {
        self.wanted_after.set(self.wanted_after.get().max(Some(time)));
        self.store.notice(&Changes::of([(ACCOUNTS.table, String::new())]));
    }

    /// `None` while nothing calls for a look.
    fn due(&self, Followed { account, check, is_dormant }: &Followed) -> Option<u64> {
        match (check.ended, check.trouble) {
            _ if *is_dormant => None,
            // The check was requested, or was interrupted: it is marked as under way, but no tab is running it.
            _ if check.stage != LookStage::Idle => Some(0),
            _ if !account.is_automatic => None,
            (ended, _) if ended < self.wanted_after.get() => Some(0),
            (_, None | Some(FetchError::NotFound | FetchError::Closed | FetchError::BadName)) => None,
            (ended, Some(_)) => {
                Some(ended? + (FRESH_MILLIS << check.failures.saturating_sub(1).min(MOST_DOUBLINGS)))
            }
        }
    }

    /// The key of the account that is due first, and when.
    async fn next(&self) -> Option<(u64, String)> {
        let all = list(&self.store).await;
        let due =
            |own: &Followed| Some((self.due(own)?.max(rest_ends(&all, own.account.site)), own.account.key()));
        all.iter().filter_map(due).min()
    }

    pub async fn attend(self: Rc<Self>) {
        let mut watch = self.store.watch();
        loop {
            match self.next().await.map(|(due, _)| due.saturating_sub(self.clock.now())) {
                Some(0) => self.job.own(|| true, self.look_at_all()).await,
                wait => {
                    let timer = async {
                        match wait {
                            Some(millis) => self.clock.sleep(millis.min(FRESH_MILLIS) as u32).await,
                            None => pending().await,
                        }
                    };
                    select(pin!(timer), pin!(watch.changed(are_accounts_in))).await;
                }
            }
        }
    }

    async fn look_at_all(&self) {
        while let Some((_, key)) = self.next().await.filter(|(due, _)| *due <= self.clock.now()) {
            let begin =
                |check: Check| Check { stage: LookStage::UnderWay, new_games: 0, trouble: None, ..check };
            let Some(account) = self.note(&key, begin).await else { continue };
            let trouble = match Look::run(&self.store, &self.http, &account).await {
                Ok(()) => None,
                Err(Stop::Failed(trouble)) => Some(trouble),
                // The check stays marked as under way, so it is repeated if the account's profile is restored.
                Err(Stop::Unwanted) => continue,
            };
            let end = |check: Check| Check {
                stage: if check.stage == LookStage::UnderWay { LookStage::Idle } else { check.stage },
                ended: Some(self.clock.now().max(self.wanted_after.get().unwrap_or(0))),
                failures: trouble.map_or(0, |_| check.failures.saturating_add(1)),
                trouble,
                ..check
            };
            self.note(&key, end).await;
        }
    }

    /// Gives the account as it was in that transaction, so that a look has every change made before it began.
    async fn note(&self, key: &String, change: impl Fn(Check) -> Check) -> Option<Account> {
        let note = async |transaction: &mut Transaction| {
            let account = transaction.find(ACCOUNTS, key).await?;
            let check = change(transaction.find(CHECKS, key).await.unwrap_or_default());
            transaction.put(CHECKS, key, &check);
            Some(account)
        };
        self.store.amend(note).await
    }
}
