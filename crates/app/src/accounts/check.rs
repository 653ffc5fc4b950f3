//! How the looks for an account's new games have gone.

use serde::{Deserialize, Serialize};

use super::account::Account;
use crate::sites::error::FetchError;

/// The last look for an account's new games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    #[serde(default)]
    pub stage: LookStage,
    /// In milliseconds since 1970.
    pub ended: Option<u64>,
    pub new_games: usize,
    pub trouble: Option<FetchError>,
    /// How many looks in a row have failed.
    pub failures: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LookStage {
    #[default]
    Idle,
    Asked,
    UnderWay,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Followed {
    pub account: Account,
    pub check: Check,
    /// Its profile has been removed, so nothing is asked for it.
    pub is_dormant: bool,
}

impl Followed {
    pub fn freshness(&self) -> Freshness {
        let Followed { account, check, .. } = self;
        let has_had_all = account.speeds.iter().all(|speed| account.coverage.has_had(*speed));
        match (check.stage, check.trouble, check.ended) {
            (LookStage::Asked | LookStage::UnderWay, ..) => Freshness::Looking,
            (_, Some(trouble), _) => Freshness::Failed(trouble),
            (_, None, Some(ended)) if has_had_all => Freshness::UpToDate(ended),
            _ => Freshness::NotLookedAt,
        }
    }
}

/// What can be said of an account's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    Looking,
    Failed(FetchError),
    /// As after an upgrade or a restore.
    NotLookedAt,
    /// Nothing was missing at this time, in milliseconds since 1970.
    UpToDate(u64),
}
