use serde::{Deserialize, Serialize};

use super::{chess_com::Month, reply::BadReply};
use crate::platform::network::NoReply;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FetchError {
    BadName,
    NotFound,
    Closed,
    /// The user exists, but the site would not list the games.
    Withheld,
    NoSuchGame,
    /// Lichess's 404 for an unknown game has no CORS headers, so it looks like being offline.
    NoGameOrNoNetwork,
    /// Chess.com keeps no game against a bot in its archives.
    BotGame,
    /// It is not where its number would put it, but not every month was searched.
    NotWhereExpected,
    /// Chess.com lists the game without its moves.
    NoMoves,
    /// Chess.com lists this month, and answers that it has no such page.
    MissingMonth(Month),
    /// It is in none of the months that were served.
    MaybeInMissingMonth(Month),
    Busy,
    Unreachable,
    TimedOut,
    CutOff,
    /// A page for people came in place of the data.
    WebPage,
    Status(u16),
    BadReply,
}

impl From<BadReply> for FetchError {
    fn from(_: BadReply) -> FetchError {
        FetchError::BadReply
    }
}

impl From<NoReply> for FetchError {
    fn from(cause: NoReply) -> FetchError {
        match cause {
            NoReply::Unreachable => FetchError::Unreachable,
            NoReply::TimedOut => FetchError::TimedOut,
            NoReply::CutOff => FetchError::CutOff,
        }
    }
}
