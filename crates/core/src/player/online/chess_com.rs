use serde::Deserialize;

use super::{BadReply, Link, OnlineGame, Speed, UserName};

pub fn archives_url(name: &UserName) -> String {
    format!("https://api.chess.com/pub/player/{name}/games/archives")
}

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

/// The address of each month, oldest first. They are built afresh, so a reply cannot send us elsewhere.
pub fn read_archives(name: &UserName, json: &str) -> Result<Vec<String>, BadReply> {
    let month = |url: &String| {
        let mut parts = url.trim_end_matches('/').rsplit('/').map(str::parse::<u16>);
        let (month, year) = (parts.next()?.ok()?, parts.next()?.ok()?);
        Some(format!("https://api.chess.com/pub/player/{name}/games/{year}/{month:02}"))
    };
    let mut months: Vec<String> =
        serde_json::from_str::<Archives>(json)?.archives.iter().filter_map(month).collect();
    months.sort();
    Ok(months)
}

#[derive(Deserialize)]
struct Month {
    games: Vec<Entry>,
}

/// One game of a month, not yet read.
#[derive(Deserialize)]
pub struct Entry {
    url: Option<String>,
    pub pgn: Option<String>,
    rules: Option<String>,
    time_class: Option<String>,
    time_control: Option<String>,
    end_time: Option<u64>,
}

/// Oldest first.
pub fn read_month(json: &str) -> Result<Vec<Entry>, BadReply> {
    let mut entries = serde_json::from_str::<Month>(json)?.games;
    entries.sort_by_key(|entry| entry.end_time);
    Ok(entries)
}

impl Entry {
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

    /// `None` for other variants, and for games without moves.
    pub fn read(self) -> Option<OnlineGame> {
        let named = self.time_class.as_deref().and_then(Speed::from_name);
        let speed = named
            .or_else(|| Some(Speed::of(self.time_control.as_ref()?.parse().ok()?)))
            .unwrap_or(Speed::Daily);
        let is_chess =
            self.rules.as_deref().is_none_or(|rules| ["chess", "chess960", "oddschess"].contains(&rules));
        OnlineGame::read(self.pgn.filter(|_| is_chess)?, speed)
    }
}
