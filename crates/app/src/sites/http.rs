//! The services' rules for requests.

use std::cell::Cell;

use futures::lock::Mutex;
use kibitz_review::engine::evaluation::Evaluation;
use shakmaty::Chess;

use super::{
    error::FetchError,
    lookup::{self, Tablebase},
};
use crate::{
    platform::Platform,
    sites::{
        chess_com::{self, Month},
        lichess::{self, Pager},
        site::Site,
        user_name::UserName,
    },
};

/// Lichess asks for a full minute's rest after a 429.
pub(crate) const LICHESS_REST_MILLIS: u64 = 60_000;
const JSON: &str = "application/json";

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
        match self.platform.network.get(url, accept).await? {
            // An HTML page, such as a hotel's sign-in or a maintenance notice. Neither JSON nor PGN starts with `<`.
            (200, text) if text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).starts_with('<') => {
                Err(FetchError::WebPage)
            }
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

    /// One page of games, and the place of the next.
    pub async fn lichess_page(
        &self,
        name: &UserName,
        pager: &Pager,
    ) -> Result<(Vec<lichess::ExportedGame>, Option<Pager>), FetchError> {
        match self.get(Site::Lichess, &pager.url(name), "application/x-ndjson").await {
            // Lichess sometimes answers so for users who exist.
            Err(FetchError::NotFound) => {
                Err(self.check_open(name).await.err().unwrap_or(FetchError::Withheld))
            }
            reply => Ok(pager.read(&reply?)?),
        }
    }

    /// Whether a Lichess account exists and is open.
    pub async fn check_open(&self, name: &UserName) -> Result<(), FetchError> {
        let user = self.get(Site::Lichess, &lichess::user_url(name), JSON).await?;
        if lichess::is_closed(&user)? { Err(FetchError::Closed) } else { Ok(()) }
    }

    /// Those in which a Chess.com player has games, oldest first.
    pub async fn months(&self, name: &UserName) -> Result<Vec<Month>, FetchError> {
        Ok(chess_com::read_archives(&self.get(Site::ChessCom, &chess_com::archives_url(name), JSON).await?)?)
    }

    /// Oldest first. `None` for a month that is listed, but not served yet.
    pub async fn month(
        &self,
        name: &UserName,
        month: Month,
    ) -> Result<Option<Vec<chess_com::ArchivedGame>>, FetchError> {
        match self.get(Site::ChessCom, &month.url(name), JSON).await {
            Err(FetchError::NotFound) => Ok(None),
            // Gone for good, so there is nothing to wait for.
            Err(FetchError::Closed) => Ok(Some(Vec::new())),
            reply => Ok(Some(chess_com::read_month(&reply?)?)),
        }
    }

    pub async fn cloud(&self, position: &Chess) -> Result<Evaluation, FetchError> {
        Ok(lookup::read_cloud(position, &self.get(Site::Lichess, &lookup::cloud_url(position), JSON).await?)?)
    }

    pub async fn tablebase(&self, position: &Chess) -> Result<Tablebase, FetchError> {
        Ok(lookup::read_tablebase(&self.get(Site::Lichess, &lookup::tablebase_url(position), JSON).await?)?)
    }
}
