use std::fmt;

use chrono::{Months, NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::{
    link::Link,
    reply::{BadReply, OnlineGame},
    site::{Site, Speed},
    user_name::UserName,
};

pub fn archives_url(name: &UserName) -> String {
    format!("https://api.chess.com/pub/player/{name}/games/archives")
}

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

/// Chess.com files a game under the month in which it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Month {
    pub year: u16,
    pub number: u8,
}

impl Month {
    /// It is built afresh, so a reply cannot send us elsewhere.
    pub fn url(self, name: &UserName) -> String {
        format!("https://api.chess.com/pub/player/{name}/games/{}/{:02}", self.year, self.number)
    }

    /// In milliseconds since 1970.
    pub fn end(self) -> Option<u64> {
        let first = NaiveDate::from_ymd_opt(self.year.into(), self.number.into(), 1)?;
        let next = first.checked_add_months(Months::new(1))?;
        next.and_time(NaiveTime::MIN).and_utc().timestamp_millis().try_into().ok()
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}", self.year, self.number)
    }
}

/// Oldest first.
pub fn read_archives(json: &str) -> Result<Vec<Month>, BadReply> {
    let month = |url: &String| {
        let mut parts = url.trim_end_matches('/').rsplit('/');
        Some(Month { number: parts.next()?.parse().ok()?, year: parts.next()?.parse().ok()? })
    };
    let mut months: Vec<Month> =
        serde_json::from_str::<Archives>(json)?.archives.iter().filter_map(month).collect();
    months.sort();
    Ok(months)
}

#[derive(Deserialize)]
struct Games {
    games: Vec<ArchivedGame>,
}

/// One game of a month, not yet read.
#[derive(Clone, Deserialize)]
pub struct ArchivedGame {
    url: Option<String>,
    pub pgn: Option<String>,
    rules: Option<String>,
    time_class: Option<String>,
    time_control: Option<String>,
    end_time: Option<u64>,
}

/// Oldest first.
pub fn read_month(json: &str) -> Result<Vec<ArchivedGame>, BadReply> {
    let mut entries = serde_json::from_str::<Games>(json)?.games;
    entries.sort_by_key(|entry| entry.end_time);
    Ok(entries)
}

impl ArchivedGame {
    pub fn has_link(&self, link: &Link) -> bool {
        self.link().is_some_and(|own| own.is_same_game(link))
    }

    /// In milliseconds since 1970.
    pub fn ended(&self) -> u64 {
        self.end_time.unwrap_or(0).saturating_mul(1000)
    }

    pub fn link(&self) -> Option<Link> {
        Link::find(self.url.as_deref()?)
    }

    /// `None` for other variants, and for games that were aborted or come without moves.
    pub fn read(self) -> Option<OnlineGame> {
        let named = self.time_class.as_deref().and_then(Speed::from_name);
        let speed = named
            .or_else(|| Some(Site::ChessCom.speed_of(self.time_control.as_ref()?.parse().ok()?)))
            .unwrap_or(Speed::Daily);
        let is_chess =
            self.rules.as_deref().is_none_or(|rules| ["chess", "chess960", "oddschess"].contains(&rules));
        OnlineGame::read(self.pgn.filter(|_| is_chess)?, speed)
    }
}
