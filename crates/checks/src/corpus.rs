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

fn spread(data: &Path, count: usize, offset: usize, is_wanted: fn(&str) -> bool) -> Result<Vec<Game>> {
    let mut games = read(&data.join("review/lichess-analysed.pgn"))?;
    games.retain(|game| is_wanted(game.tags.get("UTCDate").unwrap_or_default()));
    games.sort_by_key(rating);
    Ok((0..count).filter_map(|index| games.get(index * games.len() / count + offset).cloned()).collect())
}

fn path(game: &Game, what: &str) -> Result<PathBuf> {
    let folder = kibitz_stockfish::cache()?.join("checks");
    fs::create_dir_all(&folder)?;
    Ok(folder.join(format!("{}-{what}.json", AnalysisKey::of(game).as_str())))
}

fn kept<T: DeserializeOwned>(game: &Game, what: &str) -> Option<T> {
    serde_json::from_slice(&fs::read(path(game, what).ok()?).ok()?).ok()
}

fn keep(game: &Game, what: &str, value: &impl Serialize) -> Result<()> {
    Ok(fs::write(path(game, what)?, serde_json::to_vec(value)?)?)
}

/// What `search` finds out about `game`, which is asked only the first time.
pub fn cached<T: Serialize + DeserializeOwned>(
    game: &Game,
    what: &str,
    search: impl FnOnce() -> Result<T>,
) -> Result<T> {
    kept(game, what).map_or_else(|| search().and_then(|found| keep(game, what, &found).map(|()| found)), Ok)
}

fn saved(game: &Game) -> Analysis {
    Analysis::new(game, kept::<Vec<Run>>(game, "review").unwrap_or_default())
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
            keep(game, "review", &analysis.evaluations().by_pass())
        },
    )?;
    Ok(games.iter().map(saved).collect())
}
