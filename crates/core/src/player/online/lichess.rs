use serde::Deserialize;

use super::{BadReply, OnlineGame, Speed, UserName};

pub const PAGE_GAMES: usize = 20;

pub fn user_url(name: &UserName) -> String {
    format!("https://lichess.org/api/user/{name}")
}

/// The newest games that began no later than `until`, in milliseconds since 1970.
pub fn games_url(name: &UserName, until: Option<u64>) -> String {
    let until = until.map(|until| format!("&until={until}")).unwrap_or_default();
    format!("https://lichess.org/api/games/user/{name}?max={PAGE_GAMES}&pgnInJson=true&clocks=true{until}")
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

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    created_at: u64,
    variant: Option<String>,
    speed: Option<String>,
    pgn: Option<String>,
}

pub fn read_page(ndjson: &str) -> Result<Page, BadReply> {
    let lines = ndjson.lines().filter(|line| !line.trim().is_empty());
    let entries: Vec<Entry> = lines.map(serde_json::from_str).collect::<Result<_, _>>()?;
    let count = entries.len();
    let next =
        entries.iter().map(|entry| entry.created_at.saturating_sub(1)).min().filter(|_| count >= PAGE_GAMES);
    let games: Vec<OnlineGame> = entries
        .into_iter()
        .filter(|entry| {
            entry
                .variant
                .as_deref()
                .is_none_or(|variant| ["standard", "chess960", "fromPosition"].contains(&variant))
        })
        .filter_map(|entry| {
            OnlineGame::read(
                entry.pgn?,
                entry.speed.as_deref().and_then(Speed::from_name).unwrap_or(Speed::Daily),
            )
        })
        .collect();
    Ok(Page { skipped: count - games.len(), games, next })
}
