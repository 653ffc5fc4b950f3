//! A deleted game keeps all that it had for a while: only its summary moves, and its place in the queue.

use std::{cmp::Reverse, collections::BTreeSet, rc::Rc};

use kibitz_core::{id::GameId, storage::Binned};

use super::GAMES_A_TRANSACTION;
use crate::{
    events::StorageFailure,
    replies::{BIN_DAYS, Refused},
    store::{
        Store, Transaction,
        tables::{
            BIN, CARDS, DELETED, DIGESTS, GAMES, HINTS, MARKS, NOTES, OUTLINES, QUEUE, RUNS, SUMMARIES, WORDS,
        },
    },
};

const KEPT_MILLIS: u64 = BIN_DAYS * 86_400_000;

/// Without a database, memory is all there is, and what is done there is done.
async fn command<T>(
    store: &Rc<Store>,
    mut act: impl AsyncFnMut(&mut Transaction) -> Result<T, Refused>,
) -> Result<T, Refused> {
    let act = async |transaction: &mut Transaction| {
        let result = act(transaction).await;
        transaction.may_wait = transaction.blind == Some(StorageFailure::Unavailable);
        result
    };
    store.transact(act).await.map_err(Refused::Storage)?
}

pub(crate) async fn put_in(transaction: &mut Transaction, id: &GameId, now: u64) -> Result<(), Refused> {
    let summary = transaction.get(SUMMARIES, id).await.transpose().ok_or(Refused::Gone)?.ok();
    let place = transaction.find(QUEUE, id).await;
    transaction.get(BIN, id).await.ok();
    summary.iter().for_each(|summary| transaction.put(DELETED, &summary.fingerprint(), &now));
    transaction.put(BIN, id, &Binned::new(now, summary, place));
    transaction.delete(SUMMARIES, id);
    transaction.delete(QUEUE, id);
    Ok(())
}

async fn take_out(transaction: &mut Transaction, id: &GameId) -> Result<(), Refused> {
    let Binned { summary, place, .. } = transaction.find(BIN, id).await.ok_or(Refused::Gone)?;
    let summary = match summary {
        Some(summary) => summary,
        None => transaction.find(GAMES, id).await.ok_or(Refused::Gone)?.summary(id.clone(), None),
    };
    transaction.put(SUMMARIES, id, &summary);
    place.iter().for_each(|place| transaction.put(QUEUE, id, place));
    transaction.delete(BIN, id);
    Ok(())
}

/// Moves games into the bin or out of it, and gives those that moved. It is refused only if none did.
pub(crate) async fn shift(store: &Rc<Store>, ids: &[GameId], inwards: bool) -> Result<Vec<GameId>, Refused> {
    let mut moved = Vec::new();
    for ids in ids.chunks(GAMES_A_TRANSACTION) {
        let shift = async |transaction: &mut Transaction| {
            let mut moved = Vec::new();
            for id in ids {
                let result = match inwards {
                    true => put_in(transaction, id, store.now()).await,
                    false => take_out(transaction, id).await,
                };
                moved.extend(result.map(|()| id.clone()));
            }
            Ok(moved)
        };
        match command(store, shift).await {
            Ok(more) => moved.extend(more),
            Err(refused) if moved.is_empty() => return Err(refused),
            Err(_) => break,
        }
    }
    Some(moved).filter(|moved| !moved.is_empty()).ok_or(Refused::Gone)
}

/// Deletes these games for good, from the bin or the library. It only frees room, so it works on a full disk.
pub(crate) async fn destroy(store: &Rc<Store>, ids: &[GameId], also_live: bool) -> Result<(), Refused> {
    let destroy = async |transaction: &mut Transaction| {
        let live =
            transaction.all(SUMMARIES, "").await.into_iter().map(|(id, summary)| (id, summary.ok(), true));
        let binned = transaction
            .all(BIN, "")
            .await
            .into_iter()
            .map(|(id, binned)| (id, binned.ok().and_then(|binned| binned.summary), false));
        let wanted: BTreeSet<&GameId> = ids.iter().collect();
        let (doomed, kept): (Vec<_>, Vec<_>) =
            live.chain(binned).partition(|(id, _, is_live)| wanted.contains(id) && (also_live || !is_live));
        // Games with the same moves share their searches.
        let needed: BTreeSet<&str> =
            kept.iter().filter_map(|(_, summary, _)| Some(summary.as_ref()?.analysis.moves())).collect();
        for (id, summary, _) in &doomed {
            if let Some(summary) =
                summary.as_ref().filter(|summary| !needed.contains(summary.analysis.moves()))
            {
                transaction.delete_all(RUNS, summary.analysis.moves()).await;
            }
            transaction.delete_all(CARDS, id.as_str()).await;
            transaction.delete_all(HINTS, id.as_str()).await;
            transaction.delete_all(NOTES, id.as_str()).await;
            transaction.delete(GAMES, id);
            transaction.delete(MARKS, id);
            transaction.delete(QUEUE, id);
            transaction.delete(DIGESTS, id);
            transaction.delete(OUTLINES, id);
            transaction.delete(WORDS, id);
            transaction.delete(SUMMARIES, id);
            transaction.delete(BIN, id);
        }
        let skipped_bin = doomed.into_iter().filter(|(.., is_live)| *is_live);
        Ok(Vec::from_iter(skipped_bin.filter_map(|(_, summary, _)| Some(summary?.fingerprint()))))
    };
    let fingerprints = command(store, destroy).await?;
    // Apart, since these need the room that has just been freed.
    let remember = async |transaction: &mut Transaction| {
        fingerprints.iter().for_each(|fingerprint| transaction.put(DELETED, fingerprint, &store.now()))
    };
    store.amend(remember).await;
    Ok(())
}

/// The latest first. What has lain there for its time is destroyed.
pub(crate) async fn list(store: &Rc<Store>) -> Vec<(GameId, Binned)> {
    let bin = store.snapshot(BIN).await;
    let all = bin.iter().filter_map(|(id, binned)| Some((id.parse::<GameId>().ok()?, binned.clone())));
    let (mut kept, expired): (Vec<_>, Vec<_>) =
        all.partition(|(_, binned)| store.now() < binned.deleted.saturating_add(KEPT_MILLIS));
    if !expired.is_empty() {
        // If that fails, the next look at the bin tries again.
        let _ = destroy(store, &Vec::from_iter(expired.into_iter().map(|(id, _)| id)), false).await;
    }
    kept.sort_by_key(|(_, binned)| Reverse(binned.deleted));
    kept
}
