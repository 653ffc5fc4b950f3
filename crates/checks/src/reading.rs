//! Other projects' PGN test files against python-chess's reading of them.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use kibitz_cli::{input, json::ParsedGame};
use kibitz_core::game::Start;
use kibitz_words::Words;
use serde::Deserialize;
use serde_json::Value;
use shakmaty::CastlingMode;

#[derive(Deserialize)]
struct Expected {
    games: Vec<Value>,
}

pub fn check(data: &Path) -> Result<()> {
    let folder = data.join("pgn/public");
    let expected: BTreeMap<String, Expected> =
        serde_json::from_slice(&fs::read(folder.join("expected.json"))?)?;
    let mut games = 0;
    for (file, expected) in &expected {
        let read = input::read(&folder.join(file), None, Words::default()).with_context(|| file.clone())?;
        ensure!(read.games.len() == expected.games.len(), "{file}: read {} games", read.games.len());
        for (game, expected) in read.games.iter().zip(&expected.games) {
            let found = serde_json::to_value(ParsedGame::new(game))?;
            for field in ["uci", "white", "black", "chess960"] {
                ensure!(
                    found[field] == expected[field],
                    "{file}: {field} is {}, not {}",
                    found[field],
                    expected[field]
                );
            }
            let mode = CastlingMode::from_chess960(expected["chess960"] == true);
            let start =
                expected["fen"].as_str().map_or(Ok(Start::default()), |fen| Start::from_fen(fen, mode))?;
            ensure!(*game.start() == start, "{file}: the start is {}", game.start().fen());
        }
        games += read.games.len();
    }
    println!("reading: {games} games in {} files are read as expected", expected.len());
    Ok(())
}
