//! Lichess games with their reviews, whose searches are kept in the user's cache between checks.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use kibitz_chess::game::Game;
use kibitz_engines::engines::Engines;
use kibitz_pgn::{
    decode::{Decoding, decode},
    read::read_game,
    split::split_games,
};
use kibitz_review::{analysis::plan::Analysis, evaluations::Run, id::AnalysisKey};
use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};
use shakmaty::Color;

pub fn rating(game: &Game) -> u16 {
    Color::ALL.into_iter().filter_map(|color| game.tags.rating(color)).sum::<u16>() / 2
}

/// The games of a `.pgn` or `.pgn.zst` file, less any that cannot be read.
pub fn read(path: &Path) -> Result<Vec<Game>> {
    let name = || format!("cannot read {}", path.display());
    let mut bytes = fs::read(path).with_context(name)?;
    if path.extension().is_some_and(|extension| extension == "zst") {
        bytes = zstd::decode_all(&bytes[..]).with_context(name)?;
    }
    let text = decode(&bytes, Decoding::default()).with_context(name)?.text;
    let readings =
        split_games(&text).with_context(name)?.into_iter().map(|range| read_game(&text[range], None));
    Ok(readings.flatten().map(|reading| reading.game).collect())
}

/// `count` games from 2024 on, evenly spread by rating. Each `offset` gives other games.
pub fn sample(data: &Path, count: usize, offset: usize) -> Result<Vec<Game>> {
    spread(data, count, offset, |date| date >= "2024")
}

/// `count` games in the order of their hashes, from those that the limits in nodes were not chosen on.
pub fn held_back(data: &Path, count: usize) -> Result<Vec<Game>> {
    let chosen_on = [sample(data, 40, 0)?, spread(data, 200, 0, |date| date < "2024")?].concat();
    let mut games = read(&data.join("review/lichess-analysed.pgn"))?;
    games.retain(|game| !chosen_on.contains(game));
    games.sort_by_cached_key(AnalysisKey::of);
    games.truncate(count);
    Ok(games)
}

/// `count` of those games, from number `skipped` on, less the samples that the coach's causes were chosen on.
pub fn unread(data: &Path, count: usize, skipped: usize) -> Result<Vec<Game>> {
    let read = [sample(data, 20, 0)?, sample(data, 12, 4)?, sample(data, 13, 5)?].concat();
    let games = held_back(data, usize::MAX)?.into_iter().filter(|game| !read.contains(game));
    Ok(games.skip(skipped).take(count).collect())
}

fn spread(data: &Path, count: usize, offset: usize, is_wanted: fn(&str) -> bool) -> Result<Vec<Game>> {
    let mut games = read(&data.join("review/lichess-analysed.pgn"))?;
    games.retain(|game| is_wanted(game.tags.get("UTCDate").unwrap_or_default()));
    games.sort_by_key(rating);
    Ok((0..count).filter_map(|index| games.get(index * games.len() / count + offset).cloned()).collect())
}

fn path(name: &str) -> Result<PathBuf> {
    let folder = kibitz_stockfish::cache()?.join("checks");
    fs::create_dir_all(&folder)?;
    Ok(folder.join(format!("{name}.json")))
}

fn name(game: &Game, what: &str) -> String {
    format!("{}-{what}", AnalysisKey::of(game).as_str())
}

fn kept<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_slice(&fs::read(path(name).ok()?).ok()?).ok()
}

fn keep(name: &str, value: &impl Serialize) -> Result<()> {
    Ok(fs::write(path(name)?, serde_json::to_vec(value)?)?)
}

fn once<T: Serialize + DeserializeOwned>(name: &str, search: impl FnOnce() -> Result<T>) -> Result<T> {
    kept(name).map_or_else(|| search().and_then(|found| keep(name, &found).map(|()| found)), Ok)
}

/// What `search` finds out about `game`, which is asked only the first time.
pub fn cached<T: Serialize + DeserializeOwned>(
    game: &Game,
    what: &str,
    search: impl FnOnce() -> Result<T>,
) -> Result<T> {
    once(&name(game, what), search)
}

/// The same for a `question` that is about no game.
pub fn answered<T: Serialize + DeserializeOwned>(
    question: &str,
    search: impl FnOnce() -> Result<T>,
) -> Result<T> {
    once(&format!("{:x}", Sha256::digest(question)), search)
}

fn saved(game: &Game) -> Analysis {
    Analysis::new(game, kept::<Vec<Run>>(&name(game, "review")).unwrap_or_default())
}

pub fn analyse(games: &[Game]) -> Result<Vec<Analysis>> {
    let missing: Vec<Game> = games.iter().filter(|game| !saved(game).is_complete()).cloned().collect();
    let mut done = 0;
    Engines::new(None)?.resume(
        &missing,
        saved,
        |_| {},
        |game, analysis| {
            done += 1;
            eprintln!("reviewed {done} of {}", missing.len());
            keep(&name(game, "review"), &analysis.evaluations().by_pass())
        },
    )?;
    Ok(games.iter().map(saved).collect())
}
