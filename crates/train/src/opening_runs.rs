//! Searches the first run of the commonest openings.

use std::{cmp::Reverse, collections::HashMap, fs, path::Path};

use anyhow::Result;
use kibitz_core::analysis::OpeningKey;
use kibitz_engines::in_parallel;
use kibitz_human::train::Corpus;

const GAMES_AT_ONCE: usize = 10_000;
const RUNS_A_CHECKPOINT: usize = 20;

fn commonest(games: &Path, count: usize) -> Result<Vec<OpeningKey>> {
    let (mut corpus, mut counts) = (Corpus::open(games)?, HashMap::<OpeningKey, usize>::new());
    loop {
        let games = corpus.take(GAMES_AT_ONCE)?;
        let long_enough = games.iter().filter(|game| game.moves.len() > OpeningKey::PLIES);
        for key in long_enough.filter_map(|game| OpeningKey::of(&game.timeline(OpeningKey::PLIES))) {
            *counts.entry(key).or_default() += 1;
        }
        if games.len() < GAMES_AT_ONCE {
            break;
        }
    }
    let mut ranked: Vec<_> = counts.into_iter().map(|(key, games)| (Reverse(games), key)).collect();
    ranked.sort();
    Ok(ranked.into_iter().take(count).map(|(_, key)| key).collect())
}

/// Those that `output` already holds are not searched again.
pub fn write(games: &Path, count: usize, output: &Path) -> Result<()> {
    let (old, mut table) = (fs::read_to_string(output).unwrap_or_default(), String::new());
    for (index, keys) in commonest(games, count)?.chunks(RUNS_A_CHECKPOINT).enumerate() {
        eprintln!("{} of {count} openings done", index * RUNS_A_CHECKPOINT);
        let lines = in_parallel(keys, |engines, key| {
            let found = key.look_up(&old).map_or_else(|| engines.run(key.job()), Ok)?;
            Ok(key.line(&found)?)
        })?;
        table.extend(lines);
        fs::write(output, &table)?;
    }
    Ok(())
}
