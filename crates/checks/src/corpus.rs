//! Lichess games with their reviews, whose searches are kept in the user's cache between checks.

use std::{fs, path::Path};

use anyhow::Result;
use kibitz_cli::{engines::Engines, input};
use kibitz_core::{analysis::Analysis, evaluations::Run, game::Game, id::AnalysisKey};
use kibitz_words::Words;
use shakmaty::Color;

pub fn rating(game: &Game) -> u16 {
    Color::ALL.into_iter().filter_map(|color| game.tags.rating(color)).sum::<u16>() / 2
}

/// `count` games from 2024 on, evenly spread by rating. Each `offset` gives other games.
pub fn sample(data: &Path, count: usize, offset: usize) -> Result<Vec<Game>> {
    let mut games = input::read(&data.join("review/lichess-analysed.pgn"), None, Words::default())?.games;
    games.retain(|game| game.tags.get("UTCDate").is_some_and(|date| date >= "2024"));
    games.sort_by_key(rating);
    Ok((0..count).filter_map(|index| games.get(index * games.len() / count + offset).cloned()).collect())
}

pub fn analyse(games: &[Game]) -> Result<Vec<Analysis>> {
    let folder = kibitz_stockfish::cache()?.join("checks");
    fs::create_dir_all(&folder)?;
    let path = |game: &Game| folder.join(format!("{}.json", AnalysisKey::of(game).as_str()));
    let saved = |game: &Game| {
        let runs =
            fs::read(path(game)).ok().and_then(|bytes| serde_json::from_slice::<Vec<Run>>(&bytes).ok());
        Analysis::new(game, runs.unwrap_or_default())
    };
    let missing: Vec<Game> = games.iter().filter(|game| !saved(game).is_complete()).cloned().collect();
    let mut done = 0;
    Engines::new(None)?.resume(
        &missing,
        saved,
        |_| {},
        |game, analysis| {
            done += 1;
            eprintln!("reviewed {done} of {}", missing.len());
            Ok(fs::write(path(game), serde_json::to_vec(&analysis.evaluations().by_pass())?)?)
        },
    )?;
    Ok(games.iter().map(saved).collect())
}
