use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use kibitz_core::{
    analysis::Analysis,
    game::Game,
    id::{AnalysisKey, GameId},
    review::Review,
    storage::{self, GameRecord},
    summary::{Accuracy, Summary},
};

use crate::{
    replies::{Listing, OpenError, StoredGame},
    store::{
        Damaged, Store, Transaction,
        tables::{BIN, GAMES, RUNS, SUMMARIES},
    },
};

/// The games of the library and then of the bin, by their start and moves.
pub(crate) struct Index(BTreeMap<String, Vec<GameId>>);

impl Index {
    pub async fn read(store: &Store) -> Index {
        let mut read = store.read();
        let mut live = summaries(&mut read).await;
        live.reverse();
        let binned = read.sound(BIN, "").await.into_iter().filter_map(|(_, binned)| binned.summary);
        let mut index = BTreeMap::<String, Vec<GameId>>::new();
        for summary in live.into_iter().chain(binned) {
            index.entry(summary.analysis.moves().to_owned()).or_default().push(summary.id);
        }
        Index(index)
    }

    pub fn groups(&self) -> impl Iterator<Item = &Vec<GameId>> {
        self.0.values()
    }
}

/// The newest first, without the damaged ones.
pub(crate) async fn summaries(transaction: &mut Transaction) -> Vec<Summary> {
    let mut all: Vec<Summary> =
        transaction.sound(SUMMARIES, "").await.into_iter().map(|(_, summary)| summary).collect();
    all.sort_by_key(|summary| Reverse(summary.added));
    all
}

/// Asked of the games that a copy fits: bare moves that fit two different games belong to neither.
pub(super) fn are_one_game<'a>(games: impl Iterator<Item = &'a Game> + Clone) -> bool {
    games.clone().all(|one| games.clone().all(|other| one.is_same_game(other)))
}

/// Adds a game or, if it is already kept, pools the two copies. One that lay in the bin comes back.
pub(crate) async fn add(transaction: &mut Transaction, index: &mut Index, new: GameRecord) -> GameId {
    let (own_id, key) = (GameId::of(&new.game), AnalysisKey::of(&new.game));
    let alike = index.0.entry(key.moves().to_owned()).or_default();
    let mut same: Vec<(GameId, GameRecord)> =
        Vec::from_iter(transaction.find(GAMES, &own_id).await.map(|kept| (own_id.clone(), kept)));
    if same.is_empty() {
        for id in alike.iter() {
            let kept = transaction.find(GAMES, id).await.filter(|kept| kept.game.is_same_game(&new.game));
            same.extend(kept.map(|kept| (id.clone(), kept)));
        }
    }
    let is_clear = are_one_game(same.iter().map(|(_, kept)| &kept.game));
    let (id, record) = match same.into_iter().next().filter(|_| is_clear) {
        // Its side lines may have been deleted since, and the same text must not bring them back.
        Some((id, kept)) if id == own_id => (id, GameRecord { player: new.player.or(kept.player), ..kept }),
        Some((id, kept)) => {
            (id, GameRecord { game: kept.game.pooled(&new.game), player: new.player.or(kept.player), ..kept })
        }
        None => (own_id, new),
    };
    let binned = transaction.find(BIN, &id).await;
    let old = transaction.find(SUMMARIES, &id).await.or(binned.and_then(|binned| binned.summary));
    let fresh = record.summary(id.clone(), None);
    let summary = match old {
        Some(old) => Summary { analysis: old.analysis, accuracy: old.accuracy, ..fresh },
        None => fresh,
    };
    transaction.put(GAMES, &id, &record);
    transaction.put(SUMMARIES, &id, &summary);
    transaction.delete(BIN, &id);
    if !alike.contains(&id) {
        alike.push(id.clone());
    }
    id
}

/// A game of the library, with its summary, which is made again if it is damaged.
pub(crate) async fn open(transaction: &mut Transaction, id: &GameId) -> Result<StoredGame, OpenError> {
    let summary = transaction.get(SUMMARIES, id).await;
    if summary == Ok(None) && transaction.get(BIN, id).await != Ok(None) {
        return Err(OpenError::Binned);
    }
    let record =
        transaction.get(GAMES, id).await.map_err(|Damaged| OpenError::Damaged)?.ok_or(OpenError::Unknown)?;
    let fresh = record.summary(id.clone(), None);
    let current = fresh.analysis.clone();
    // A finished review stays as it was, whichever version of the standard made it.
    let summary = summary.ok().flatten().filter(|summary| summary.accuracy.is_some()).unwrap_or(fresh);
    Ok(StoredGame {
        is_outdated: summary.analysis != current,
        summary,
        game: record.game,
        player: record.player,
    })
}

pub(crate) async fn analysis(transaction: &mut Transaction, game: &Game, key: &AnalysisKey) -> Analysis {
    let runs = transaction.sound(RUNS, &storage::runs_prefix(key)).await;
    Analysis::new(game, runs.into_iter().map(|(_, run)| run))
}

/// The game and its review, as far as that has got.
pub(crate) async fn reviewed(transaction: &mut Transaction, id: &GameId) -> Option<(Game, Review)> {
    let StoredGame { game, summary, .. } = open(transaction, id).await.ok()?;
    let review = analysis(transaction, &game, &summary.analysis).await.review();
    Some((game, review))
}

pub(crate) async fn list(store: &Rc<Store>, limit: usize) -> Listing {
    let mut listing = Listing::default();
    for (id, summary) in store.read().all(SUMMARIES, "").await {
        let mend = async |transaction: &mut Transaction| {
            let StoredGame { game, summary, .. } = open(transaction, &id).await.ok()?;
            let report = analysis(transaction, &game, &summary.analysis).await.review().report;
            let summary = Summary { accuracy: report.as_ref().map(Accuracy::of), ..summary };
            transaction.put(SUMMARIES, &id, &summary);
            Some(summary)
        };
        match summary {
            Ok(summary) => listing.games.push(summary),
            Err(Damaged) => match store.amend(mend).await {
                Some(summary) => listing.games.push(summary),
                None => listing.damaged.push(id),
            },
        }
    }
    listing.games.sort_by_key(|summary| Reverse(summary.added));
    listing.games.truncate(limit);
    listing
}
