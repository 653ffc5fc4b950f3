//! Names derived from content, so that the same input always finds what was stored for it.

use std::{fmt, str::FromStr};

use kibitz_chess::game::Game;
use kibitz_pgn::write::write_game;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use shakmaty::uci::UciMove;

use crate::standard;

/// Names a game as it was imported, players and comments included.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

/// Names a game's searches. Games with the same start and moves share them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AnalysisKey(String);

const ID_BYTES: usize = 10;

pub fn digest(text: &str) -> String {
    Sha256::digest(text).iter().take(ID_BYTES).map(|byte| format!("{byte:02x}")).collect()
}

impl GameId {
    pub fn of(game: &Game) -> GameId {
        GameId(digest(&write_game(game)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl AnalysisKey {
    pub fn of(game: &Game) -> AnalysisKey {
        let moves: String =
            game.moves().map(|played| format!(" {}", UciMove::from_chess960(played))).collect();
        AnalysisKey(format!("{}-v{}", digest(&format!("{}{moves}", game.start().fen())), standard::VERSION))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The version of the standard that its searches follow.
    pub fn standard(&self) -> Option<u32> {
        self.0.split_once("-v")?.1.parse().ok()
    }

    /// The same game's key under each version of the standard, the latest first.
    pub fn of_every_standard(&self) -> impl Iterator<Item = AnalysisKey> {
        (1..=standard::VERSION).rev().map(|version| AnalysisKey(format!("{}-v{version}", self.moves())))
    }

    /// The part that names the start and the moves, whichever version of the standard searched them.
    pub fn moves(&self) -> &str {
        self.0.split_once('-').map_or(&self.0, |(moves, _)| moves)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a game's id")]
pub struct ParseGameIdError;

impl TryFrom<String> for GameId {
    type Error = ParseGameIdError;

    fn try_from(text: String) -> Result<GameId, ParseGameIdError> {
        let well_formed = text.len() == 2 * ID_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        well_formed.then_some(GameId(text)).ok_or(ParseGameIdError)
    }
}

impl FromStr for GameId {
    type Err = ParseGameIdError;

    fn from_str(text: &str) -> Result<GameId, ParseGameIdError> {
        GameId::try_from(text.to_owned())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
