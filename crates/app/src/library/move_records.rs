//! What becomes of the records that other features keep of a game's moves, when the game is corrected, merged or deleted.

use std::collections::BTreeMap;

use kibitz_chess::{game::Game, ply::Ply};
use kibitz_review::id::GameId;
use shakmaty::{EnPassantMode, Position, zobrist::Zobrist64};

use super::card_key::CardKey;
use crate::store::{
    record::{AnyRecord, Owner},
    transaction::Transaction,
};

/// When a correction removes a record's position from the game, the record is parked under a ply of this or
/// more, so that undo can bring it back.
const PARKED: usize = 1_000_000_000;

/// One stored record of a move.
pub(super) struct MoveRecord {
    kind: &'static dyn AnyRecord,
    key: CardKey,
    json: String,
}

impl MoveRecord {
    fn whole_key(&self) -> String {
        format!("{}{}", self.kind.prefix(), self.key)
    }

    pub fn put(&self, transaction: &mut Transaction) {
        transaction.set(self.kind.table(), self.whole_key(), Some(self.json.clone()));
    }

    fn delete(&self, transaction: &mut Transaction) {
        transaction.set(self.kind.table(), self.whole_key(), None);
    }

    /// What is stored under its key.
    async fn stored(&self, transaction: &mut Transaction) -> Option<String> {
        transaction.scan(self.kind.table(), &self.whole_key()).await.remove(&self.whole_key())
    }

    fn handed_to(self, game: &GameId) -> Option<MoveRecord> {
        Some(MoveRecord {
            json: self.kind.handed_to(&self.json, game)?,
            key: CardKey { game: game.clone(), ..self.key },
            ..self
        })
    }
}

async fn of_game(transaction: &mut Transaction, id: &GameId) -> Vec<MoveRecord> {
    let mut all = Vec::new();
    for kind in transaction.schema.owned_by(Owner::Move) {
        for (key, json) in transaction.scan(kind.table(), &format!("{}{id}", kind.prefix())).await {
            let key = key.strip_prefix(kind.prefix()).and_then(|key| key.parse().ok());
            all.extend(key.map(|key| MoveRecord { kind, key, json }));
        }
    }
    all
}

pub(super) async fn exist(transaction: &mut Transaction, id: &GameId) -> bool {
    !of_game(transaction, id).await.is_empty()
}

/// For each move, a parked ply that names its position and the move that was made in it.
fn parked_plies(game: &Game) -> Vec<usize> {
    let hashes = game
        .positions()
        .into_iter()
        .map(|position| position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0);
    Vec::from_iter(hashes)
        .windows(2)
        .map(|pair| PARKED + ((pair[0] ^ pair[1].rotate_left(1)) % PARKED as u64) as usize)
        .collect()
}

/// Moves each record to the ply at which `new` has its position and move, or parks it if there is none.
pub(super) async fn follow_correction(transaction: &mut Transaction, id: &GameId, old: &Game, new: &Game) {
    let ([old, new], mut moved) = ([old, new].map(parked_plies), Vec::new());
    for mut record in of_game(transaction, id).await {
        let parked = old.get(record.key.ply.index()).copied().unwrap_or(record.key.ply.index());
        if new.get(record.key.ply.index()) != Some(&parked) {
            record.delete(transaction);
            record.key.ply = Ply(new.iter().position(|own| *own == parked).unwrap_or(parked));
            moved.push(record);
        }
    }
    moved.iter().for_each(|record| record.put(transaction));
}

/// The copy keeps its own, so that the merge can be undone.
pub(super) async fn hand_over(transaction: &mut Transaction, copy: &GameId, kept: &GameId) {
    for theirs in of_game(transaction, copy).await.into_iter().filter_map(|record| record.handed_to(kept)) {
        let (table, key, ours) = (theirs.kind.table(), theirs.whole_key(), theirs.stored(transaction).await);
        if let Some(merged) = transaction.schema.merge(table, &key, ours.as_deref(), &theirs.json) {
            transaction.set(table, key, Some(merged));
        }
    }
}

/// Undoes [`hand_over`], but only for the moves whose records are still exactly those that the copy brought.
pub(super) async fn take_back(transaction: &mut Transaction, copy: &GameId, kept: &GameId) {
    let mut by_move = BTreeMap::<CardKey, Vec<MoveRecord>>::new();
    for record in of_game(transaction, copy).await.into_iter().filter_map(|record| record.handed_to(kept)) {
        by_move.entry(record.key.clone()).or_default().push(record);
    }
    for records in by_move.into_values() {
        let mut are_unchanged = true;
        for record in &records {
            are_unchanged &= record.stored(transaction).await.as_ref() == Some(&record.json);
        }
        records.iter().filter(|_| are_unchanged).for_each(|record| record.delete(transaction));
    }
}

/// Deletes a game's per-move records, and returns the remnants to store in their place. A record that is
/// already such a remnant stays.
pub(super) async fn delete(transaction: &mut Transaction, id: &GameId) -> Vec<MoveRecord> {
    let mut left = Vec::new();
    for record in of_game(transaction, id).await {
        let remains = record.kind.remains(&record.json);
        if remains.as_ref() != Some(&record.json) {
            record.delete(transaction);
            left.extend(remains.map(|json| MoveRecord { json, ..record }));
        }
    }
    left
}
