//! What both sites answer with.

use kibitz_chess::heading::Heading;
use kibitz_pgn::{letters::Letters, read::read_game};
use serde::{Deserialize, Serialize};

use super::{kind::Kind, site::Speed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnlineGame {
    pub heading: Heading,
    pub speed: Speed,
    pub pgn: String,
}

impl OnlineGame {
    /// `None` for a game that cannot be read, or was aborted.
    pub(super) fn read(pgn: String, speed: Speed) -> Option<OnlineGame> {
        let game = read_game(&pgn, Some(Letters::English)).ok()?.game;
        (Kind::of(&game) != Kind::Aborted).then(|| OnlineGame {
            heading: Heading::of(&game.tags),
            speed,
            pgn,
        })
    }
}

/// A reply that is not what the site documents.
#[derive(Debug, thiserror::Error)]
#[error("the reply could not be read")]
pub struct BadReply;

impl From<serde_json::Error> for BadReply {
    fn from(_: serde_json::Error) -> BadReply {
        BadReply
    }
}
