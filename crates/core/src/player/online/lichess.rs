use serde::Deserialize;

use super::{BadReply, OnlineGame, Speed, UserName};

pub const PAGE_GAMES: usize = 20;
/// Lichess sends about twenty a second.
pub const FEED_GAMES: usize = 60;

pub fn user_url(name: &UserName) -> String {
    format!("https://lichess.org/api/user/{name}")
}

/// The newest games that began no later than `until`, in milliseconds since 1970.
pub fn games_url(name: &UserName, until: Option<u64>) -> String {
    let until = until.map(|until| format!("&until={until}")).unwrap_or_default();
    format!("https://lichess.org/api/games/user/{name}?max={PAGE_GAMES}&pgnInJson=true&clocks=true{until}")
}

/// The newest games that began between these times, those in play too.
pub fn feed_url(name: &UserName, since: Option<u64>, until: Option<u64>, only_daily: bool) -> String {
    let bound = |(name, time): (&str, Option<u64>)| time.map(|time| format!("&{name}={time}"));
    let bounds: String = [("since", since), ("until", until)].into_iter().filter_map(bound).collect();
    let speed = if only_daily { "&perfType=correspondence" } else { "" };
    format!(
        "https://lichess.org/api/games/user/{name}?max={FEED_GAMES}&pgnInJson=true&clocks=true&ongoing=true{bounds}{speed}"
    )
}

/// Of the reply to [`user_url`].
pub fn is_closed(json: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(json).is_ok_and(|user| user["disabled"] == true)
}

pub fn export_url(id: &str) -> String {
    format!("https://lichess.org/game/export/{id}?clocks=true&evals=false")
}

pub struct Page {
    pub games: Vec<OnlineGame>,
    /// Other variants, and games without moves.
    pub skipped: usize,
    /// The `until` of the next page, if there may be one.
    pub next: Option<u64>,
}

/// One game of a list, not yet read.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    created_at: u64,
    variant: Option<String>,
    speed: Option<String>,
    status: Option<String>,
    pgn: Option<String>,
}

impl Entry {
    /// In milliseconds since 1970.
    pub fn began(&self) -> u64 {
        self.created_at
    }

    pub fn speed(&self) -> Speed {
        self.speed.as_deref().and_then(Speed::from_name).unwrap_or(Speed::Daily)
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.status.as_deref(), Some("created" | "started"))
    }

    /// `None` for other variants, and for games without moves or still in play.
    pub fn read(self) -> Option<OnlineGame> {
        let is_chess = self
            .variant
            .as_deref()
            .is_none_or(|variant| ["standard", "chess960", "fromPosition"].contains(&variant));
        let (speed, is_wanted) = (self.speed(), is_chess && !self.is_in_play());
        OnlineGame::read(self.pgn.filter(|_| is_wanted)?, speed)
    }
}

/// Newest first.
pub fn read_entries(ndjson: &str) -> Result<Vec<Entry>, BadReply> {
    let lines = ndjson.lines().filter(|line| !line.trim().is_empty());
    Ok(lines.map(serde_json::from_str).collect::<Result<_, _>>()?)
}

pub fn read_page(ndjson: &str) -> Result<Page, BadReply> {
    let entries = read_entries(ndjson)?;
    let count = entries.len();
    let next =
        entries.iter().map(|entry| entry.began().saturating_sub(1)).min().filter(|_| count >= PAGE_GAMES);
    let games: Vec<OnlineGame> = entries.into_iter().filter_map(Entry::read).collect();
    Ok(Page { skipped: count - games.len(), games, next })
}
