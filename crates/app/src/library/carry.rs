//! What a game keeps when its moves are corrected: the searches and the cards that still apply.

use kibitz_core::{
    game::Game,
    id::{AnalysisKey, GameId},
    storage,
    summary::Summary,
};
use serde::{Serialize, de::DeserializeOwned};
use shakmaty::{EnPassantMode, Position, zobrist::Zobrist64};

use super::Index;
use crate::store::{
    Store, Transaction,
    tables::{CARDS, CardKey, HINTS, NOTES, QUEUE, RUNS, Typed},
};

/// A card whose position has left the game waits under a number from here on, since the next edit may bring it back.
const PARKED: usize = 1_000_000_000;

pub(super) async fn over(
    store: &Store,
    transaction: &mut Transaction,
    (old, summary): (&Game, &Summary),
    new: &Game,
) {
    let (id, key) = (&summary.id, AnalysisKey::of(new));
    transaction.delete(QUEUE, id);
    let runs = transaction.sound(RUNS, &storage::runs_prefix(&AnalysisKey::of(old))).await;
    let shared = old.moves().zip(new.moves()).take_while(|(one, other)| one == other).count();
    for run in runs.into_iter().map(|(_, run)| run.shared(shared)).filter(|run| !run.evaluations.is_empty()) {
        transaction.put(RUNS, &storage::run_key(&key, &run), &run);
    }
    if Index::read(store).await.with_moves_of(&summary.analysis).all(|other| other == id) {
        transaction.delete_all(RUNS, summary.analysis.moves()).await;
    }
    let names = [old, new].map(parking_numbers);
    move_cards(transaction, CARDS, id, &names).await;
    move_cards(transaction, HINTS, id, &names).await;
    move_cards(transaction, NOTES, id, &names).await;
}

/// Each names a position and the move that was made in it.
fn parking_numbers(game: &Game) -> Vec<usize> {
    let hashes = game
        .positions()
        .into_iter()
        .map(|position| position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0);
    Vec::from_iter(hashes)
        .windows(2)
        .map(|pair| PARKED + ((pair[0] ^ pair[1].rotate_left(1)) % PARKED as u64) as usize)
        .collect()
}

async fn move_cards<Record: Serialize + DeserializeOwned>(
    transaction: &mut Transaction,
    kind: Typed<CardKey, Record>,
    id: &GameId,
    [old, new]: &[Vec<usize>; 2],
) {
    let mut moved = Vec::new();
    for (key, record) in transaction.sound(kind, id.as_str()).await {
        let name = old.get(key.ply).copied().unwrap_or(key.ply);
        if new.get(key.ply) != Some(&name) {
            transaction.delete(kind, &key);
            moved.push((
                CardKey { ply: new.iter().position(|own| *own == name).unwrap_or(name), ..key },
                record,
            ));
        }
    }
    moved.iter().for_each(|(key, record)| transaction.put(kind, key, record));
}
