use serde::{Deserialize, Serialize};

use super::{Site, Speed, UserName};

/// A name that the user follows, and how far its games have been fetched. Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Account {
    pub site: Site,
    pub name: String,
    /// The id of the profile that follows it.
    pub profile: String,
    pub speeds: Vec<Speed>,
    /// Nothing earlier is asked for. `None` until the first games have all arrived.
    pub since: Option<u64>,
    /// When the oldest of Lichess's correspondence games that were still in play began.
    pub daily_since: Option<u64>,
}

impl Account {
    pub fn new(site: Site, name: &UserName, profile: String, speeds: Vec<Speed>) -> Account {
        Account { site, name: name.to_string(), profile, speeds, since: None, daily_since: None }
    }

    pub fn key(&self) -> String {
        format!("{}/{}", self.site.name(), self.name)
    }
}
