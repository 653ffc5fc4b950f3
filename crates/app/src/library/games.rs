//! Reading and writing a game with all that is derived from it.

use std::slice::Chunks;

use kibitz_chess::game::Game;
use kibitz_pgn::{as_pgn::AsPgn, roster::with_roster, write::write_game};
use kibitz_review::{
    analysis::plan::Analysis,
    id::{AnalysisKey, GameId},
};
use serde::{Deserialize, Serialize};
use serde_with::As;

use super::{
    marks::Marks,
    outline::Outline,
    records::{BIN, Binned, GAMES, GameRecord, MARKS, OUTLINES, RUNS, SUMMARIES, WORDS, runs_prefix},
    search,
    summary::{Accuracy, Summary},
};
use crate::store::{
    Store,
    packed::Packed,
    record::Owner,
    transaction::{Damaged, Transaction},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub summary: Summary,
    #[serde(with = "As::<AsPgn>")]
    pub game: Game,
    /// The name whose side goes at the bottom.
    pub player: Option<String>,
    pub marks: Marks,
    /// Its review was made by another version of the standard.
    pub is_outdated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OpenError {
    Unknown,
    Damaged,
    Binned,
}

/// Each is short enough not to hold up a review's saves.
pub(crate) const GAMES_A_TRANSACTION: usize = 100;
/// The most transactions for one bulk change. Every view rereads the library after each large transaction, so
/// their number must not grow with the number of games.
const MOST_LOTS: usize = 4;

/// Splits work on many games into transactions.
pub(crate) fn lots<T>(games: &[T]) -> Chunks<'_, T> {
    games.chunks(games.len().div_ceil(MOST_LOTS).max(GAMES_A_TRANSACTION))
}

/// Stores a game that nothing is stored of yet, all but its summary.
pub(super) fn save_new(transaction: &mut Transaction, id: &GameId, record: &GameRecord) {
    transaction.put(GAMES, id, record);
    transaction.put(OUTLINES, id, &Packed(Outline::of(&record.game)));
    Some(search::text_of_notes(&record.game))
        .iter()
        .filter(|words| !words.is_empty())
        .for_each(|words| transaction.put(WORDS, id, words));
}

/// Stores a game whose tags may have changed, and with them all that is derived from it.
pub(crate) fn save(transaction: &mut Transaction, record: &GameRecord, summary: &Summary) {
    save_notes(transaction, &summary.id, record);
    transaction.put(SUMMARIES, &summary.id, summary);
    transaction.put(OUTLINES, &summary.id, &Packed(Outline::of(&record.game)));
    drop_derived(transaction, &summary.id);
}

/// Stores a game of which only the comments and the side lines may have changed.
pub(crate) fn save_notes(transaction: &mut Transaction, id: &GameId, record: &GameRecord) {
    transaction.put(GAMES, id, record);
    index_words(transaction, id, &record.game);
}

pub(super) fn index_words(transaction: &mut Transaction, id: &GameId, game: &Game) {
    match search::text_of_notes(game) {
        words if words.is_empty() => transaction.delete(WORDS, id),
        words => transaction.put(WORDS, id, &words),
    }
}

/// Stores a game anew wherever it lies, in the library or the bin. It keeps its review if it has kept its moves.
pub(super) async fn rewrite(transaction: &mut Transaction, id: &GameId, record: &GameRecord) {
    let live = transaction.find(SUMMARIES, id).await;
    let binned = transaction.find(BIN, id).await.filter(|_| live.is_none());
    let old = live.or_else(|| binned.as_ref()?.summary.clone());
    let fresh = record.summary(id.clone(), None);
    let summary = match old.filter(|old| old.analysis.moves() == fresh.analysis.moves()) {
        Some(old) => Summary { analysis: old.analysis, accuracy: old.accuracy, ..fresh },
        None => fresh,
    };
    save(transaction, record, &summary);
    if let Some(binned) = binned {
        transaction.delete(SUMMARIES, id);
        transaction.put(BIN, id, &Binned { summary: Some(summary), ..binned });
    }
}

/// Deletes a game's own records, wherever it lies. Its searches and cards are left.
pub(super) fn forget(transaction: &mut Transaction, id: &GameId) {
    delete_owned(transaction, id, Owner::Game);
    drop_derived(transaction, id);
}

/// Drops what other features have made of the game's review.
pub(crate) fn drop_derived(transaction: &mut Transaction, id: &GameId) {
    delete_owned(transaction, id, Owner::Review);
}

fn delete_owned(transaction: &mut Transaction, id: &GameId, owner: Owner) {
    for record in transaction.schema.owned_by(owner) {
        transaction.set(record.table(), format!("{}{id}", record.prefix()), None);
    }
}

/// Makes the summary fit a game that a backup has changed.
pub(crate) async fn refresh(transaction: &mut Transaction, id: &GameId) {
    if let Some(record) = transaction.find(GAMES, id).await {
        rewrite(transaction, id, &record).await;
    }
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
    let runs = transaction.sound(RUNS, &runs_prefix(key)).await;
    Analysis::new(game, runs.into_iter().map(|(_, run)| run))
}

/// A summary made from the game and its searches, in place of a damaged one.
pub(super) async fn summary_afresh(transaction: &mut Transaction, id: &GameId) -> Option<Summary> {
    let record = transaction.find(GAMES, id).await?;
    let fresh = record.summary(id.clone(), None);
    for key in fresh.analysis.of_every_standard() {
        if let Some(report) = analysis(transaction, &record.game, &key).await.review().report {
            return Some(Summary { analysis: key, accuracy: Some(Accuracy::of(&report)), ..fresh.clone() });
        }
    }
    Some(fresh)
}

/// The game and its searches, as far as they have got.
pub(crate) async fn analysed(transaction: &mut Transaction, id: &GameId) -> Option<(Game, Analysis)> {
    let StoredGame { game, summary, .. } = open(transaction, id).await.ok()?;
    let analysis = analysis(transaction, &game, &summary.analysis).await;
    Some((game, analysis))
}

/// With the user's notes and side lines.
pub(crate) async fn export(store: &Store, ids: &[GameId]) -> String {
    let (mut read, mut games) = (store.read(), Vec::new());
    for id in ids {
        games.extend(read.find(GAMES, id).await.map(|record| write_game(&with_roster(record.game))));
    }
    games.join("\n")
}
