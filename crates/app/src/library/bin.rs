//! A deleted game keeps all that it had for a while: only its summary moves, and its place in the queue.

use std::{cmp::Reverse, collections::BTreeSet, rc::Rc};

use kibitz_core::{id::GameId, storage::Binned};

use crate::{
    events::StorageFailure,
    replies::{BIN_DAYS, Refused},
    store::{
        Store, Transaction,
        tables::{BIN, CARDS, DIGESTS, GAMES, HINTS, QUEUE, RUNS, SUMMARIES},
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
    transaction.put(BIN, id, &Binned::new(now, summary, place));
    transaction.delete(SUMMARIES, id);
    transaction.delete(QUEUE, id);
    Ok(())
}

pub(crate) async fn delete(store: &Rc<Store>, id: &GameId) -> Result<(), Refused> {
    command(store, async |transaction| put_in(transaction, id, store.now()).await).await
}

pub(crate) async fn restore(store: &Rc<Store>, id: &GameId) -> Result<(), Refused> {
    let restore = async |transaction: &mut Transaction| {
        let Binned { summary, place, .. } = transaction.find(BIN, id).await.ok_or(Refused::Gone)?;
        let summary = match summary {
            Some(summary) => summary,
            None => transaction.find(GAMES, id).await.ok_or(Refused::Gone)?.summary(id.clone(), None),
        };
        transaction.put(SUMMARIES, id, &summary);
        place.iter().for_each(|place| transaction.put(QUEUE, id, place));
        transaction.delete(BIN, id);
        Ok(())
    };
    command(store, restore).await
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
            transaction.delete_all(GAMES, id.as_str()).await;
            transaction.delete_all(QUEUE, id.as_str()).await;
            transaction.delete_all(DIGESTS, id.as_str()).await;
            transaction.delete(SUMMARIES, id);
            transaction.delete(BIN, id);
        }
        Ok(())
    };
    command(store, destroy).await
}

/// The latest first. What has lain there for its time is destroyed.
pub(crate) async fn list(store: &Rc<Store>) -> Vec<(GameId, Binned)> {
    let all = store.read().sound(BIN, "").await.into_iter();
    let (mut kept, expired): (Vec<_>, Vec<_>) =
        all.partition(|(_, binned)| store.now() < binned.deleted.saturating_add(KEPT_MILLIS));
    if !expired.is_empty() {
        // If that fails, the next look at the bin tries again.
        let _ = destroy(store, &Vec::from_iter(expired.into_iter().map(|(id, _)| id)), false).await;
    }
    kept.sort_by_key(|(_, binned)| Reverse(binned.deleted));
    kept
}
