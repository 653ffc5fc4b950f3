use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result, anyhow};
use kibitz_core::{game::Game, pgn};
use serde::Deserialize;

/// Lichess's tags that say how long a puzzle is, where it comes from or how it ends, and name no tactic.
const NO_TACTIC: [&str; 26] = [
    "advantage",
    "bishopEndgame",
    "crushing",
    "defensiveMove",
    "endgame",
    "equality",
    "exposedKing",
    "kingsideAttack",
    "knightEndgame",
    "long",
    "master",
    "masterVsMaster",
    "middlegame",
    "oneMove",
    "opening",
    "pawnEndgame",
    "queenEndgame",
    "queenRookEndgame",
    "queensideAttack",
    "quietMove",
    "rookEndgame",
    "short",
    "superGM",
    "veryLong",
    "attackingF2F7",
    "castling",
];

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Row {
    puzzle_id: String,
    #[serde(rename = "FEN")]
    fen: String,
    moves: String,
    themes: String,
}

/// A game whose first move is an error, and whose other moves punish it.
pub struct Puzzle {
    pub id: String,
    pub game: Game,
    pub tactics: BTreeSet<String>,
}

impl Puzzle {
    fn new(row: &Row) -> Result<Puzzle> {
        let text = format!("[FEN \"{}\"]\n\n{} *", row.fen, row.moves);
        let reading = pgn::read_game(&text, None).map_err(|bad| anyhow!("{:?}", bad.problem))?;
        let tactics = row.themes.split(' ').filter(|theme| !NO_TACTIC.contains(theme));
        Ok(Puzzle {
            id: row.puzzle_id.clone(),
            game: reading.game,
            tactics: tactics.map(str::to_owned).collect(),
        })
    }
}

/// At most `each` puzzles for every tactic, from the file's even rows (`half` 0) or its odd ones.
pub fn sample(data: &Path, each: usize, half: usize) -> Result<Vec<Puzzle>> {
    let path = data.join("coach/puzzles.csv");
    let rows: Vec<Row> = csv::Reader::from_path(&path)
        .and_then(|reader| reader.into_deserialize().collect())
        .with_context(|| format!("cannot read {}", path.display()))?;
    let all: Vec<Puzzle> = rows.iter().skip(half % 2).step_by(2).map(Puzzle::new).collect::<Result<_>>()?;
    let tactics: BTreeSet<&String> = all.iter().flat_map(|puzzle| &puzzle.tactics).collect();
    let chosen: BTreeSet<String> = tactics
        .into_iter()
        .flat_map(|tactic| all.iter().filter(move |puzzle| puzzle.tactics.contains(tactic)).take(each))
        .map(|puzzle| puzzle.id.clone())
        .collect();
    Ok(all.into_iter().filter(|puzzle| chosen.contains(&puzzle.id)).collect())
}
