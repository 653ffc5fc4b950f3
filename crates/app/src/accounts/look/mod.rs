//! A look: one check of a site for an account's new games.
//!
//! Games are saved as they arrive, but the account's coverage advances only once all have. An interrupted
//! look is repeated.

mod chess_com;
mod lichess;

use std::rc::Rc;

use kibitz_pgn::{letters::Letters, read::read_game};

use super::{
    account::{Account, Coverage, FollowedSince},
    check::Check,
    records::{ACCOUNTS, CHECKS},
    window::Window,
};
use crate::{
    library::{
        adding,
        games::GAMES_A_TRANSACTION,
        index::Index,
        outline::Outline,
        records::{GAMES, GameRecord},
        view::LibraryView,
    },
    profiles::{profile::Profile, stored},
    reviews::queue,
    sites::{error::FetchError, http::Http, reply::OnlineGame, site::Site, user_name::UserName},
    store::{Store, transaction::Transaction},
};

pub(super) struct Look<'a> {
    store: &'a Rc<Store>,
    pub http: &'a Http,
    pub account: &'a Account,
    pub name: UserName,
    pub window: Window,
    /// The account's new coverage, which is stored when the look ends.
    pub coverage: Coverage,
    /// The games are all added at this one time, so that they list in the order they were played.
    began: u64,
}

/// Why a look ended early.
pub(super) enum Stop {
    Failed(FetchError),
    /// The account was given up meanwhile, or its profile removed.
    Unwanted,
}

impl From<FetchError> for Stop {
    fn from(error: FetchError) -> Stop {
        Stop::Failed(error)
    }
}

/// When the user began to follow the account. If that was not recorded, the time at which the first game
/// fetched under its name was added.
async fn followed_since(store: &Rc<Store>, account: &Account) -> u64 {
    let latest = match account.followed {
        FollowedSince::Known(time) => return time,
        FollowedSince::NoLaterThan(time) => time.unwrap_or(u64::MAX).min(store.now()),
    };
    let (library, player) =
        (LibraryView::read(store).await, Profile { names: vec![account.name.clone()], ..Profile::default() });
    let mut games = Vec::from_iter(library.entries(&player).filter(|entry| {
        entry.summary.heading.side_of(&player.names).is_some()
            && entry.outline.site.is_none_or(|site| site == account.site)
    }));
    games.sort_by_key(|entry| entry.summary.added);
    for summary in games.iter().map(|entry| entry.summary).take_while(|summary| summary.added < latest) {
        let record = store.read().find(GAMES, &summary.id).await;
        if record.is_some_and(|record| record.player.as_ref() == Some(&account.name)) {
            return summary.added;
        }
    }
    latest
}

impl Look<'_> {
    pub async fn run(store: &Rc<Store>, http: &Http, account: &Account) -> Result<(), Stop> {
        let name = account.name.parse().map_err(|_| FetchError::BadName)?;
        let window = match account.coverage.needed_from(&account.speeds) {
            Some(start) => Window::From(start),
            None => Window::first(followed_since(store, account).await),
        };
        let coverage = account.coverage.clone();
        let mut look = Look { store, http, account, name, window, coverage, began: store.now() };
        let outcome = match account.site {
            Site::Lichess => look.on_lichess().await,
            Site::ChessCom => look.on_chess_com().await,
        };
        let move_on = async |transaction: &mut Transaction| {
            // Another tab may have taken over from this one, and got further.
            if let Some(mut stored) =
                look.stored(transaction).await.filter(|own| own.coverage == account.coverage)
            {
                stored.coverage = look.coverage.clone();
                transaction.put(ACCOUNTS, &stored.key(), &stored);
            }
        };
        store.amend(move_on).await;
        outcome
    }

    /// The account as stored. `None` if its profile was removed or it was unfollowed, even if it has been
    /// followed again.
    async fn stored(&self, transaction: &mut Transaction) -> Option<Account> {
        let is_active = stored::is_active(transaction, &self.account.profile).await;
        let own = transaction.find(ACCOUNTS, &self.account.key()).await;
        own.filter(|own| own.followed == self.account.followed && is_active)
    }

    pub fn wants(&self, game: &OnlineGame) -> bool {
        self.account.speeds.contains(&game.speed)
    }

    /// Saves those that are wanted and in the window. They come newest first, each with its time.
    pub async fn save_within_window(
        &mut self,
        games: impl Iterator<Item = (u64, OnlineGame)>,
    ) -> Result<(), Stop> {
        let admitted = games.filter(|(time, game)| self.wants(game) && self.window.admits(*time));
        let admitted = Vec::from_iter(admitted.map(|(_, game)| game));
        self.save(&admitted).await
    }

    pub async fn save(&self, games: &[OnlineGame]) -> Result<(), Stop> {
        let record = |game: &OnlineGame| {
            let game = read_game(&game.pgn, Some(Letters::English)).ok()?.game;
            Some(GameRecord { game, added: self.began, player: Some(self.account.name.clone()) })
        };
        self.stored(&mut self.store.read()).await.ok_or(Stop::Unwanted)?;
        for games in games.chunks(GAMES_A_TRANSACTION) {
            let records: Vec<GameRecord> = games.iter().filter_map(record).collect();
            self.store.amend(async |transaction| self.add(transaction, &records).await).await?;
        }
        Ok(())
    }

    async fn add(&self, transaction: &mut Transaction, records: &[GameRecord]) -> Result<(), Stop> {
        let (key, mut index) = (self.account.key(), Index::read(self.store).await);
        self.stored(transaction).await.ok_or(Stop::Unwanted)?;
        let mut check: Check = transaction.find(CHECKS, &key).await.unwrap_or_default();
        for record in records {
            if !adding::is_known(transaction, &mut index, record).await {
                let id = adding::add(transaction, &mut index, record.clone()).await.id;
                queue::add_unasked(transaction, &id, Outline::of(&record.game).played.unwrap_or(0));
                check.new_games += 1;
            }
        }
        transaction.put(CHECKS, &key, &check);
        Ok(())
    }
}
