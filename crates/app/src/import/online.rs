//! What the user asks of Lichess and Chess.com: a player's games, or one game.

use std::{cell::RefCell, rc::Rc};

use kibitz_pgn::read::read_game;
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::months::MonthSearch;
use crate::{
    runtime::{events::Event, outbox::Outbox},
    sites::{
        chess_com::{self, Month},
        error::FetchError,
        http::Http,
        lichess::{self, Pager, Selection},
        link::Link,
        reply::OnlineGame,
        site::Site,
        user_name::UserName,
    },
};

/// Where a list of a player's games goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ListPlace {
    Lichess(Pager),
    /// With the games of the last of `months` that ended `before` this time.
    ChessCom {
        months: Vec<Month>,
        before: Option<u64>,
    },
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OnlinePage {
    /// The user name, as the site spells it in addresses.
    pub player: String,
    pub games: Vec<OnlineGame>,
    /// Other variants, and games that were aborted or have no moves.
    pub skipped: usize,
    /// Those that Chess.com lists but did not serve.
    pub missing: Vec<Month>,
    pub next: Option<ListPlace>,
}

impl OnlinePage {
    pub(crate) fn add(&mut self, game: Option<OnlineGame>) {
        self.skipped += usize::from(game.is_none());
        self.games.extend(game);
    }

    /// Adds the page that came after this one.
    pub fn append(&mut self, page: OnlinePage) {
        self.games.extend(page.games);
        self.missing.extend(page.missing);
        (self.skipped, self.next) = (self.skipped + page.skipped, page.next);
    }
}

#[derive(Serialize, Deserialize)]
pub struct LinkedGame {
    pub pgn: String,
    pub player: Option<String>,
}

/// The most requests for one page. If they bring nothing to review, the user is not kept waiting and can ask for more.
const REQUESTS_A_PAGE: usize = 6;

/// A month's games, oldest first, with its address.
type KeptMonth = (String, Rc<[chess_com::ArchivedGame]>);

pub(crate) struct Online {
    http: Rc<Http>,
    outbox: Outbox,
    /// One month can fill many pages.
    last_month: RefCell<Option<KeptMonth>>,
}

impl Online {
    pub fn new(http: Rc<Http>, outbox: Outbox) -> Online {
        Online { http, outbox, last_month: RefCell::default() }
    }

    /// The caller keeps the place in the list, so a page that is cancelled can be asked for again.
    pub async fn games(
        &self,
        site: Site,
        name: String,
        from: Option<ListPlace>,
    ) -> Result<OnlinePage, FetchError> {
        let name: UserName = name.parse().map_err(|_| FetchError::BadName)?;
        let is_first = from.is_none();
        let place = match (from, site) {
            (Some(place), _) => place,
            (None, Site::Lichess) => ListPlace::Lichess(Pager::new(Selection::Finished)),
            (None, Site::ChessCom) => {
                self.last_month.take();
                ListPlace::ChessCom { months: self.http.months(&name).await?, before: None }
            }
        };
        let mut page = OnlinePage { player: name.to_string(), next: Some(place), ..OnlinePage::default() };
        for _ in 0..REQUESTS_A_PAGE {
            let advanced = match page.next.clone().filter(|_| page.games.len() < lichess::PAGE_GAMES / 2) {
                Some(ListPlace::Lichess(pager)) => self.add_from_lichess(&name, &pager, &mut page).await,
                Some(ListPlace::ChessCom { months, before }) => {
                    self.add_from_chess_com(&name, months, before, &mut page).await
                }
                None => break,
            };
            match advanced {
                Err(error) if page.games.is_empty() => return Err(error),
                // Show the games that have arrived. The error comes up again when the user asks for more.
                Err(_) => break,
                Ok(()) => {}
            }
        }
        if is_first && site == Site::Lichess && page.games.len() + page.skipped == 0 {
            self.http.check_open(&name).await?;
        }
        Ok(page)
    }

    async fn add_from_lichess(
        &self,
        name: &UserName,
        pager: &Pager,
        page: &mut OnlinePage,
    ) -> Result<(), FetchError> {
        let (entries, next) = self.http.lichess_page(name, pager).await?;
        entries.into_iter().for_each(|entry| page.add(entry.read()));
        page.next = next.map(ListPlace::Lichess);
        Ok(())
    }

    async fn add_from_chess_com(
        &self,
        name: &UserName,
        mut months: Vec<Month>,
        mut before: Option<u64>,
        page: &mut OnlinePage,
    ) -> Result<(), FetchError> {
        if let Some(&month) = months.last() {
            let entries = self.month(name, month).await?;
            page.missing.extend(entries.is_none().then_some(month));
            let entries = entries.as_deref().unwrap_or_default();
            let unlisted =
                &entries[..entries.partition_point(|own| before.is_none_or(|at| own.ended() < at))];
            // Games that end together stay on one page, since the next goes by the time.
            let mut moments = unlisted.chunk_by(|one, other| one.ended() == other.ended()).rev();
            while page.games.len() < lichess::PAGE_GAMES
                && let Some(moment) = moments.next()
            {
                moment.iter().rev().for_each(|entry| page.add(entry.clone().read()));
                before = moment.first().map(chess_com::ArchivedGame::ended);
            }
            if moments.next().is_none() {
                months.pop();
                before = None;
            }
        }
        page.next = (!months.is_empty()).then_some(ListPlace::ChessCom { months, before });
        Ok(())
    }

    async fn month(
        &self,
        name: &UserName,
        month: Month,
    ) -> Result<Option<Rc<[chess_com::ArchivedGame]>>, FetchError> {
        let (url, kept) = (month.url(name), self.last_month.borrow().clone());
        if let Some((_, entries)) = kept.filter(|(own, _)| *own == url) {
            return Ok(Some(entries));
        }
        let entries = self.http.month(name, month).await?.map(Rc::from);
        self.last_month.replace(entries.clone().map(|entries| (url, entries)));
        Ok(entries)
    }

    pub async fn linked_game(
        &self,
        link: Link,
        name: String,
        every_month: bool,
    ) -> Result<LinkedGame, FetchError> {
        if let Link::Lichess { id, from_black } = &link {
            let pgn =
                match self.http.get(Site::Lichess, &lichess::export_url(id), "application/x-chess-pgn").await
                {
                    Err(FetchError::NotFound) => return Err(FetchError::NoSuchGame),
                    Err(FetchError::Unreachable) => return Err(FetchError::NoGameOrNoNetwork),
                    reply => reply?,
                };
            let game = read_game(&pgn, None).ok().map(|read| read.game);
            // One that has tags is a game, and importing it says what is wrong with it.
            if game.is_none() && !pgn.trim_start().starts_with('[') {
                return Err(FetchError::BadReply);
            }
            let black = || Some(game?.tags.player(Color::Black)?.to_owned());
            return Ok(LinkedGame { player: from_black.then(black).flatten(), pgn });
        }
        let name: UserName = name.parse().map_err(|_| FetchError::BadName)?;
        let months = self.http.months(&name).await?;
        let (mut search, mut missing) = (MonthSearch::new(&link, months.len(), every_month), None);
        while let Some(month) = search.next() {
            let (searched, most) = search.progress();
            self.outbox.tell(Event::Searched { done: searched, total: most });
            let entries = self.http.month(&name, months[month]).await?;
            missing = missing.or(entries.is_none().then_some(months[month]));
            let entries = entries.unwrap_or_default();
            search.narrow(month, entries.iter().filter_map(chess_com::ArchivedGame::link));
            if let Some(entry) = entries.into_iter().find(|entry| entry.has_link(&link)) {
                return Ok(LinkedGame {
                    pgn: entry.pgn.ok_or(FetchError::NoMoves)?,
                    player: Some(name.to_string()),
                });
            }
        }
        Err(match missing {
            _ if search.has_left_some_out() => FetchError::NotWhereExpected,
            Some(month) => FetchError::MaybeInMissingMonth(month),
            None => FetchError::NoSuchGame,
        })
    }
}
