use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    profiles::profile::ProfileId,
    sites::{
        lichess::InPlay,
        site::{Site, Speed},
        user_name::UserName,
    },
};

/// An account on Lichess or Chess.com that one profile follows. Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub site: Site,
    pub name: String,
    pub profile: ProfileId,
    pub speeds: Vec<Speed>,
    pub followed: FollowedSince,
    /// The user lets the app check this account for new games without being asked each time.
    #[serde(default)]
    pub is_automatic: bool,
    /// The user has said that the account is someone else's. The name of an account of their own is in the
    /// profile's `names` instead.
    #[serde(default)]
    pub is_someone_elses: bool,
    #[serde(default)]
    pub coverage: Coverage,
}

/// When the user began to follow an account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FollowedSince {
    Known(u64),
    /// Format 2 kept only how far the games had been fetched, if any had.
    NoLaterThan(Option<u64>),
}

/// Which of an account's games have arrived. Lichess dates a game by its start, and Chess.com by its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Coverage {
    /// No game that ended earlier is wanted. `None` until the first look has settled it.
    start: Option<u64>,
    /// For each speed, the time before which every game has arrived, except those `in_play`.
    complete_until: BTreeMap<Speed, u64>,
    in_play: BTreeSet<InPlay>,
}

impl Account {
    pub fn new(site: Site, name: &UserName, profile: ProfileId, speeds: Vec<Speed>, now: u64) -> Account {
        Account {
            site,
            name: name.to_string(),
            profile,
            speeds,
            followed: FollowedSince::Known(now),
            is_automatic: false,
            is_someone_elses: false,
            coverage: Coverage::default(),
        }
    }

    /// Each profile follows a name for itself.
    pub fn key(&self) -> String {
        let key = format!("{}/{}", self.site.name(), self.name);
        if self.profile.is_first() { key } else { format!("{key}/{}", self.profile) }
    }
}

impl Coverage {
    pub fn start(&self) -> Option<u64> {
        self.start
    }

    /// Whether a look for this speed has ever been completed.
    pub fn has_had(&self, speed: Speed) -> bool {
        self.complete_until.contains_key(&speed)
    }

    fn resumes_at(&self, speed: Speed) -> Option<u64> {
        self.complete_until.get(&speed).copied().or(self.start)
    }

    /// How far back a look for these speeds must go. `None` for the first look.
    pub fn needed_from(&self, speeds: &[Speed]) -> Option<u64> {
        speeds.iter().filter_map(|speed| self.resumes_at(*speed)).min().or(self.start)
    }

    pub fn in_play(&self) -> impl Iterator<Item = &InPlay> {
        self.in_play.iter()
    }

    /// The start stays once it is set, so that a speed that is switched on later goes as far back as the others.
    pub fn begin_at(&mut self, start: u64) {
        self.start.get_or_insert(start);
    }

    /// After a look that missed no game of `speeds` before `until`, except those `in_play`.
    pub fn complete(&mut self, speeds: &[Speed], until: u64, mut in_play: BTreeSet<InPlay>) {
        for &speed in speeds {
            self.complete_until.insert(speed, self.resumes_at(speed).unwrap_or(0).max(until));
        }
        in_play.extend(self.in_play().filter(|game| !speeds.contains(&game.speed)).cloned());
        // Forget unfinished games that began at or after the resume time: the next check lists them anyway.
        in_play.retain(|game| Some(game.began) < self.resumes_at(game.speed));
        self.in_play = in_play;
    }
}
