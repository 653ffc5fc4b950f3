//! What a game keeps when its moves are corrected: the searches and the cards that still apply.

use kibitz_chess::game::Game;
use kibitz_review::id::AnalysisKey;

use super::{
    index::Index,
    move_records,
    records::{QUEUE, RUNS, run_key, runs_prefix},
    summary::Summary,
};
use crate::store::{Store, transaction::Transaction};

pub(super) async fn keep_what_applies(
    store: &Store,
    transaction: &mut Transaction,
    (old, summary): (&Game, &Summary),
    new: &Game,
) {
    let (id, key) = (&summary.id, AnalysisKey::of(new));
    transaction.delete(QUEUE, id);
    let runs = transaction.sound(RUNS, &runs_prefix(&AnalysisKey::of(old))).await;
    let shared = old.moves().zip(new.moves()).take_while(|(one, other)| one == other).count();
    for run in runs.into_iter().map(|(_, run)| run.shared(shared)).filter(|run| !run.evaluations.is_empty()) {
        transaction.put(RUNS, &run_key(&key, &run), &run);
    }
    if Index::read(store).await.with_moves_of(&summary.analysis).all(|other| other == id) {
        transaction.delete_all(RUNS, summary.analysis.moves()).await;
    }
    move_records::follow_correction(transaction, id, old, new).await;
}
