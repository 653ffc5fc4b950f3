//! The services' rules for requests, each of which is made because the user asked.

use std::cell::Cell;

use futures::lock::Mutex;
use kibitz_core::online::Site;

use crate::{platform::Platform, replies::FetchError};

/// Lichess asks for a full minute's rest after a 429.
const LICHESS_REST_MILLIS: u64 = 60_000;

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
            (404 | 410, _) => Err(FetchError::NotFound),
            (429, _) => {
                if site == Site::Lichess {
                    self.lichess_rests_until.set(self.platform.clock.now() + LICHESS_REST_MILLIS);
                }
                Err(FetchError::Busy)
            }
            (status, _) => Err(FetchError::Status(status)),
        }
    }
}
