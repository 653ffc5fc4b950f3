use std::collections::BTreeMap;

use kibitz_core::{
    analysis::Analysis,
    game::Game,
    id::{AnalysisKey, GameId},
    library::Outline,
    pgn,
    review::Review,
    storage::{self, GameRecord},
    summary::Summary,
};

use crate::{
    replies::{OpenError, StoredGame},
    store::{
        Damaged, Packed, Store, Transaction,
        tables::{BIN, DELETED, DIGESTS, GAMES, MARKS, OUTLINES, RUNS, SUMMARIES, WORDS},
    },
};

/// Each is short enough not to hold up a review's saves.
pub(crate) const GAMES_A_TRANSACTION: usize = 100;

/// The games of the library and then of the bin, by their start and moves.
pub(crate) struct Index(BTreeMap<String, Vec<GameId>>);

impl Index {
    pub async fn read(store: &Store) -> Index {
        let (live, bin) = (store.snapshot(SUMMARIES).await, store.snapshot(BIN).await);
        let mut live = Vec::from_iter(live.values());
        live.sort_by_key(|summary| summary.added);
        let mut index = BTreeMap::<String, Vec<GameId>>::new();
        for summary in live.into_iter().chain(bin.values().filter_map(|binned| binned.summary.as_ref())) {
            index.entry(summary.analysis.moves().to_owned()).or_default().push(summary.id.clone());
        }
        Index(index)
    }

    pub fn with_moves_of(&self, key: &AnalysisKey) -> impl Iterator<Item = &GameId> {
        self.0.get(key.moves()).into_iter().flatten()
    }

    pub fn groups(&self) -> impl Iterator<Item = &Vec<GameId>> {
        self.0.values()
    }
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
    save(transaction, &record, &summary);
    transaction.delete(BIN, &id);
    if !alike.contains(&id) {
        alike.push(id.clone());
    }
    id
}

/// Stores a game whose tags may have changed, and with them all that is derived from it.
pub(crate) fn save(transaction: &mut Transaction, record: &GameRecord, summary: &Summary) {
    save_notes(transaction, &summary.id, record);
    transaction.put(SUMMARIES, &summary.id, summary);
    transaction.put(OUTLINES, &summary.id, &Packed(Outline::of(&record.game)));
    transaction.delete(DIGESTS, &summary.id);
}

/// Stores a game of which only the comments and the side lines may have changed.
pub(crate) fn save_notes(transaction: &mut Transaction, id: &GameId, record: &GameRecord) {
    transaction.put(GAMES, id, record);
    index_words(transaction, id, &record.game);
}

pub(super) fn index_words(transaction: &mut Transaction, id: &GameId, game: &Game) {
    match game.search_text() {
        words if words.is_empty() => transaction.delete(WORDS, id),
        words => transaction.put(WORDS, id, &words),
    }
}

/// Makes the summary fit a game that a backup has changed.
pub(crate) async fn refresh(transaction: &mut Transaction, id: &GameId) -> Option<()> {
    let (record, old) = (transaction.find(GAMES, id).await?, transaction.find(SUMMARIES, id).await?);
    let fresh = record.summary(id.clone(), None);
    let summary = match old.analysis.moves() == fresh.analysis.moves() {
        true => Summary { analysis: old.analysis, accuracy: old.accuracy, ..fresh },
        false => fresh,
    };
    save(transaction, &record, &summary);
    Some(())
}

/// Whether the game is in the library, or ever was.
pub(crate) async fn is_known(transaction: &mut Transaction, index: &Index, record: &GameRecord) -> bool {
    let summary = record.summary(GameId::of(&record.game), None);
    for id in index.with_moves_of(&summary.analysis) {
        if transaction.find(GAMES, id).await.is_some_and(|kept| kept.game.is_same_game(&record.game)) {
            return true;
        }
    }
    transaction.find(DELETED, &summary.fingerprint()).await.is_some()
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
        marks: transaction.find(MARKS, id).await.unwrap_or_default(),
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

/// With the user's notes and side lines.
pub(crate) async fn export(store: &Store, ids: &[GameId]) -> String {
    let mut games = Vec::new();
    for id in ids {
        games.extend(store.read().find(GAMES, id).await.map(|record| pgn::write(&record.game)));
    }
    games.join("\n")
}
