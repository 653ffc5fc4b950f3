//! The shape of what the app stores. `docs/storage.md` describes it, and how to change it.

use serde::{Deserialize, Serialize};

use crate::{evaluations::Run, game::Game, id::AnalysisKey};

/// Of both the database and the backup.
pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Table {
    Games,
    Summaries,
    Runs,
    Queue,
}

impl Table {
    pub const ALL: [Table; 4] = [Table::Games, Table::Summaries, Table::Runs, Table::Queue];

    pub fn name(self) -> &'static str {
        match self {
            Table::Games => "games",
            Table::Summaries => "summaries",
            Table::Runs => "runs",
            Table::Queue => "queue",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    #[serde(rename = "pgn")]
    pub game: Game,
    /// In milliseconds since 1970.
    pub added: u64,
    /// The name under which the game was fetched.
    #[serde(default)]
    pub player: Option<String>,
}

/// What the keys of all a game's runs start with.
pub fn runs_prefix(analysis: &AnalysisKey) -> String {
    format!("{}/", analysis.as_str())
}

pub fn run_key(analysis: &AnalysisKey, run: &Run) -> String {
    let earliest = run.evaluations.last().map_or(0, |found| found.ply);
    format!("{}{}/{earliest:04}", runs_prefix(analysis), run.pass as u8)
}
