//! The services' rules for requests.

use std::cell::Cell;

use futures::lock::Mutex;
use kibitz_core::online::{Site, UserName, chess_com, lichess};

use crate::{platform::Platform, replies::FetchError};

/// Lichess asks for a full minute's rest after a 429.
pub(crate) const LICHESS_REST_MILLIS: u64 = 60_000;
pub(super) const JSON: &str = "application/json";

pub(crate) struct Http {
    platform: Platform,
    /// Both sites want one request at a time.
    turn: Mutex<()>,
    lichess_rests_until: Cell<u64>,
}

impl Http {
    pub fn new(platform: Platform) -> Http {
        Http { platform, turn: Mutex::default(), lichess_rests_until: Cell::new(0) }
    }

    pub async fn get(&self, site: Site, url: &str, accept: &str) -> Result<String, FetchError> {
        let _turn = self.turn.lock().await;
        if site == Site::Lichess && self.platform.clock.now() < self.lichess_rests_until.get() {
            return Err(FetchError::Busy);
        }
        match self.platform.network.get(url, accept).await.ok_or(FetchError::Unreachable)? {
            (200, text) => Ok(text),
            (404, _) => Err(FetchError::NotFound),
            (410, _) => Err(FetchError::Closed),
            (429, _) => {
                if site == Site::Lichess {
                    self.lichess_rests_until.set(self.platform.clock.now() + LICHESS_REST_MILLIS);
                }
                Err(FetchError::Busy)
            }
            (status, _) => Err(FetchError::Status(status)),
        }
    }

    pub async fn lichess_games(&self, name: &UserName, url: &str) -> Result<String, FetchError> {
        match self.get(Site::Lichess, url, "application/x-ndjson").await {
            // Lichess sometimes answers so for users who exist.
            Err(FetchError::NotFound) => {
                Err(self.check_open(name).await.err().unwrap_or(FetchError::Withheld))
            }
            reply => reply,
        }
    }

    /// Whether a Lichess account exists and is open.
    pub async fn check_open(&self, name: &UserName) -> Result<(), FetchError> {
        let user = self.get(Site::Lichess, &lichess::user_url(name), JSON).await?;
        if lichess::is_closed(&user) { Err(FetchError::Closed) } else { Ok(()) }
    }

    /// The addresses of a Chess.com player's months, oldest first.
    pub async fn months(&self, name: &UserName) -> Result<Vec<String>, FetchError> {
        Ok(chess_com::read_archives(
            name,
            &self.get(Site::ChessCom, &chess_com::archives_url(name), JSON).await?,
        )?)
    }

    pub async fn month(&self, url: &str) -> Result<Vec<chess_com::Entry>, FetchError> {
        match self.get(Site::ChessCom, url, JSON).await {
            // A month can be listed before it is served.
            Err(FetchError::NotFound | FetchError::Closed) => Ok(Vec::new()),
            reply => Ok(chess_com::read_month(&reply?)?),
        }
    }
}
