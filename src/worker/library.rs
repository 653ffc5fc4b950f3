//! The stored games, their summaries and their runs.

use std::{cell::RefCell, cmp::Reverse, collections::BTreeMap};

use kibitz_core::{
    analysis::Analysis,
    evaluations::Run,
    game::Game,
    id::{AnalysisKey, GameId},
    review::Review,
    storage::{self, GameRecord, Table},
    summary::{Accuracy, Summary},
};
use kibitz_web::{
    calls::{Listing, OpenError},
    events::StorageFailure,
};

use crate::{
    device,
    store::{Store, Write},
};

pub struct Library {
    pub store: &'static Store,
    /// What would put each deleted game back.
    deleted: RefCell<BTreeMap<GameId, Vec<Write>>>,
}

impl Library {
    pub fn new(store: &'static Store) -> Library {
        Library { store, deleted: RefCell::default() }
    }

    pub async fn add(&self, game: &Game, player: Option<String>) -> GameId {
        let (id, writes) = self.prepare(game, player).await;
        self.store.write(writes).await;
        id
    }

    /// The writes that would add `game`. One that is already kept stays as it is, side lines and all.
    pub async fn prepare(&self, game: &Game, player: Option<String>) -> (GameId, Vec<Write>) {
        let id = GameId::of(game);
        if let Ok(kept) = self.record(&id).await {
            let renamed = player.map(|player| {
                Write::put(Table::Games, id.as_str(), &GameRecord { player: Some(player), ..kept })
            });
            return (id, Vec::from_iter(renamed));
        }
        let record = GameRecord { game: game.clone(), added: device::now(), player };
        let summary = record.summary(id.clone(), None);
        let writes = vec![
            Write::put(Table::Games, id.as_str(), &record),
            Write::put(Table::Summaries, id.as_str(), &summary),
        ];
        (id, writes)
    }

    pub async fn record(&self, id: &GameId) -> Result<GameRecord, OpenError> {
        self.store
            .get(Table::Games, id.as_str())
            .await
            .map_err(|_| OpenError::Damaged)?
            .ok_or(OpenError::Unknown)
    }

    pub async fn analysis(&self, game: &Game) -> Analysis {
        let prefix = storage::runs_prefix(&AnalysisKey::of(game));
        Analysis::new(game, self.store.scan::<Run>(Table::Runs, &prefix).await)
    }

    /// The game and its review, as far as that has got.
    pub async fn reviewed(&self, id: &GameId) -> Option<(Game, Review)> {
        let game = self.record(id).await.ok()?.game;
        let review = self.analysis(&game).await.review();
        Some((game, review))
    }

    pub async fn save_run(&self, key: &AnalysisKey, run: &Run) {
        self.store.write(vec![Write::put(Table::Runs, storage::run_key(key, run), run)]).await;
    }

    /// Brings a game's summary up to date, unless the game has been deleted meanwhile.
    pub async fn refresh(&self, id: &GameId, accuracy: Option<Accuracy>) -> Option<Summary> {
        let summary = self.record(id).await.ok()?.summary(id.clone(), accuracy);
        if self.store.get(Table::Summaries, id.as_str()).await.ok().flatten().as_ref() != Some(&summary) {
            self.store.write(vec![Write::put(Table::Summaries, id.as_str(), &summary)]).await;
        }
        Some(summary)
    }

    pub async fn list(&self, limit: usize) -> Listing {
        let mut listing = Listing::default();
        for (key, text) in self.store.scan_text(Table::Summaries, "").await {
            match (serde_json::from_str(&text), key.parse()) {
                (Ok(summary), _) => listing.games.push(summary),
                (Err(_), Ok(id)) => match self.rebuild(&id).await {
                    Some(summary) => listing.games.push(summary),
                    None => listing.damaged.push(id),
                },
                (Err(_), Err(_)) => {}
            }
        }
        listing.games.sort_by_key(|summary| Reverse(summary.added));
        listing.games.truncate(limit);
        listing
    }

    async fn rebuild(&self, id: &GameId) -> Option<Summary> {
        let (_, review) = self.reviewed(id).await?;
        self.refresh(id, review.report.as_ref().map(Accuracy::of)).await
    }

    pub async fn delete(&self, id: GameId) {
        let mut prefixes = [Table::Games, Table::Summaries, Table::Cards, Table::Digests]
            .map(|table| (table, id.to_string()))
            .to_vec();
        let (own, others): (Vec<Summary>, _) = self
            .store
            .scan(Table::Summaries, "")
            .await
            .into_iter()
            .partition(|summary: &Summary| summary.id == id);
        if let Some(own) = own.first().filter(|own| others.iter().all(|other| other.analysis != own.analysis))
        {
            prefixes.push((Table::Runs, storage::runs_prefix(&own.analysis)));
        }
        let mut removed = Vec::new();
        for (table, prefix) in prefixes {
            let records = self.store.scan_text(table, &prefix).await;
            removed.extend(records.into_iter().map(|(key, value)| Write { table, key, value: Some(value) }));
        }
        self.store
            .write(removed.iter().map(|record| Write::delete(record.table, &record.key)).collect())
            .await;
        self.deleted.borrow_mut().insert(id, removed);
    }

    pub async fn delete_all(&self) -> Result<(), StorageFailure> {
        self.deleted.take();
        self.store.clear().await
    }

    pub async fn undo_delete(&self, id: &GameId) {
        let removed = self.deleted.borrow_mut().remove(id);
        self.store.write(removed.unwrap_or_default()).await;
    }
}
