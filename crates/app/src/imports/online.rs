//! What the user asks of Lichess and Chess.com: a player's games, or what is known of a position.

use std::rc::Rc;

use futures::lock::Mutex;
use kibitz_core::{
    engine::Evaluation,
    online::{
        Link, Site, UserName, chess_com, lichess,
        lookup::{self, Tablebase},
    },
    pgn,
};
use shakmaty::{Chess, Color};

use super::{
    http::{Http, JSON},
    months::MonthSearch,
};
use crate::{
    calls::{FetchGames, FetchLink},
    events::Event,
    outbox::Outbox,
    replies::{FetchError, LinkedGame, OnlinePage},
};

/// A run of pages with nothing to review ends the wait, and the user can ask for more.
const REQUESTS_A_PAGE: usize = 6;

pub(crate) struct Online {
    http: Rc<Http>,
    outbox: Outbox,
    /// Where the last list stopped.
    feed: Mutex<Option<Feed>>,
}

enum Feed {
    Lichess {
        until: Option<u64>,
        ended: bool,
    },
    /// Both are taken from the end.
    ChessCom {
        months: Vec<String>,
        entries: Vec<chess_com::Entry>,
    },
}

impl Feed {
    fn has_more(&self) -> bool {
        match self {
            Feed::Lichess { ended, .. } => !ended,
            Feed::ChessCom { months, entries } => !months.is_empty() || !entries.is_empty(),
        }
    }
}

impl Online {
    pub fn new(http: Rc<Http>, outbox: Outbox) -> Online {
        Online { http, outbox, feed: Mutex::default() }
    }

    pub async fn games(&self, FetchGames { site, name, more }: FetchGames) -> Result<OnlinePage, FetchError> {
        let name: UserName = name.parse().map_err(|_| FetchError::BadName)?;
        let mut slot = self.feed.lock().await;
        let feed = match (slot.take().filter(|_| more), site) {
            (Some(feed), _) => feed,
            (None, Site::Lichess) => Feed::Lichess { until: None, ended: false },
            (None, Site::ChessCom) => {
                Feed::ChessCom { months: self.http.months(&name).await?, entries: Vec::new() }
            }
        };
        let feed = slot.insert(feed);
        let mut page = OnlinePage { player: name.to_string(), games: Vec::new(), skipped: 0, has_more: true };
        for _ in 0..REQUESTS_A_PAGE {
            match self.advance(&name, feed, &mut page).await {
                Err(error) if page.games.is_empty() => return Err(error),
                // What has arrived is shown, and asking for more meets the error again.
                Err(_) => break,
                Ok(()) => page.has_more = feed.has_more(),
            }
            if !page.has_more || page.games.len() >= lichess::PAGE_GAMES / 2 {
                break;
            }
        }
        Ok(page)
    }

    async fn advance(
        &self,
        name: &UserName,
        feed: &mut Feed,
        page: &mut OnlinePage,
    ) -> Result<(), FetchError> {
        match feed {
            Feed::Lichess { until, ended } => {
                let url = lichess::games_url(name, *until);
                let reply = lichess::read_page(&self.http.lichess_games(name, &url).await?)?;
                if until.is_none() && reply.games.len() + reply.skipped == 0 {
                    self.http.check_open(name).await?;
                }
                (*until, *ended) = (reply.next, reply.next.is_none());
                page.games.extend(reply.games);
                page.skipped += reply.skipped;
            }
            Feed::ChessCom { months, entries } => {
                if let Some(month) = months.last().filter(|_| entries.is_empty()) {
                    *entries = self.http.month(month).await?;
                    months.pop();
                }
                while page.games.len() < lichess::PAGE_GAMES
                    && let Some(entry) = entries.pop()
                {
                    match entry.read() {
                        Some(game) => page.games.push(game),
                        None => page.skipped += 1,
                    }
                }
            }
        }
        Ok(())
    }

    pub async fn linked_game(
        &self,
        FetchLink { link, name, every_month }: FetchLink,
    ) -> Result<LinkedGame, FetchError> {
        if let Link::Lichess { id, from_black } = &link {
            let pgn =
                match self.http.get(Site::Lichess, &lichess::export_url(id), "application/x-chess-pgn").await
                {
                    Err(FetchError::NotFound) => return Err(FetchError::NoSuchGame),
                    Err(FetchError::Unreachable) => return Err(FetchError::NoGameOrNoNetwork),
                    reply => reply?,
                };
            let black = || Some(pgn::read_game(&pgn, None).ok()?.game.tags.player(Color::Black)?.to_owned());
            return Ok(LinkedGame { player: from_black.then(black).flatten(), pgn });
        }
        let name: UserName = name.parse().map_err(|_| FetchError::BadName)?;
        let months = self.http.months(&name).await?;
        let mut search = MonthSearch::new(&link, months.len(), every_month);
        while let Some(month) = search.next() {
            let (searched, most) = search.progress();
            self.outbox.tell(Event::Searched(searched, most));
            let entries = self.http.month(&months[month]).await?;
            search.narrow(month, entries.iter().filter_map(chess_com::Entry::link));
            if let Some(entry) = entries.into_iter().find(|entry| entry.has_link(&link)) {
                return Ok(LinkedGame {
                    pgn: entry.pgn.ok_or(FetchError::NoSuchGame)?,
                    player: Some(name.to_string()),
                });
            }
        }
        Err(if search.has_left_some_out() { FetchError::NotWhereExpected } else { FetchError::NoSuchGame })
    }

    pub async fn cloud(&self, position: &Chess) -> Result<Evaluation, FetchError> {
        Ok(lookup::read_cloud(
            position,
            &self.http.get(Site::Lichess, &lookup::cloud_url(position), JSON).await?,
        )?)
    }

    pub async fn tablebase(&self, position: &Chess) -> Result<Tablebase, FetchError> {
        Ok(lookup::read_tablebase(
            &self.http.get(Site::Lichess, &lookup::tablebase_url(position), JSON).await?,
        )?)
    }
}
