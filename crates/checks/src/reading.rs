//! Other projects' PGN test files against python-chess's reading of them.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Result, ensure};
use kibitz_chess::game::start::Start;
use serde::Deserialize;
use serde_json::{Value, json};
use shakmaty::CastlingMode;

use crate::corpus;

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
        let read = corpus::read(&folder.join(file))?;
        ensure!(read.len() == expected.games.len(), "{file}: read {} games", read.len());
        for (game, expected) in read.iter().zip(&expected.games) {
            let found = json!({
                "uci": game.moves().map(|played| played.to_uci(game.start().mode())).collect::<Vec<_>>(),
                "white": game.tags.get("White"),
                "black": game.tags.get("Black"),
                "chess960": game.start().is_chess960().then_some(true),
            });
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
        games += read.len();
    }
    println!("reading: {games} games in {} files are read as expected", expected.len());
    Ok(())
}
