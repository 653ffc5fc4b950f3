//! A deleted game keeps all that it had for a while: only its summary moves, and its place in the queue.

use std::{cmp::Reverse, collections::BTreeSet, rc::Rc};

use kibitz_review::id::GameId;

use super::{
    copies::likeness,
    games, merging,
    move_records::{self, MoveRecord},
    records::{BEFORE_MERGE, BIN, Binned, DELETED, DESTROYED, GAMES, QUEUE, RUNS, SUMMARIES},
    summary::Summary,
};
use crate::{
    platform::database::StorageFailure,
    store::{
        Store,
        refused::Refused,
        transaction::{Damaged, Transaction},
    },
};

/// How long the bin keeps a game.
pub const BIN_DAYS: u64 = 30;

const KEPT_MILLIS: u64 = BIN_DAYS * 86_400_000;

/// Runs `act` as a transaction. If the browser gives no database, a change made in memory alone counts as a success.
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

async fn put_in(
    transaction: &mut Transaction,
    id: &GameId,
    now: u64,
    merged_into: Option<GameId>,
) -> Result<(), Refused> {
    let summary = transaction.get(SUMMARIES, id).await.transpose().ok_or(Refused::Gone)?.ok();
    let place = transaction.get(QUEUE, id).await;
    if place != Ok(None) {
        transaction.delete(QUEUE, id);
    }
    transaction.put(BIN, id, &Binned { deleted: now, summary, place: place.ok().flatten(), merged_into });
    transaction.delete(SUMMARIES, id);
    Ok(())
}

/// The copy goes to the bin whole, so that taking it out again undoes the merge.
pub(super) async fn merge(
    transaction: &mut Transaction,
    kept: &GameId,
    copy: &GameId,
    now: u64,
) -> Result<(), Refused> {
    merging::absorb(transaction, kept, copy).await?;
    put_in(transaction, copy, now, Some(kept.clone())).await
}

/// Restores a game from the bin. If it is a copy that was merged into another game, the merge is undone.
pub(super) async fn take_out(transaction: &mut Transaction, id: &GameId) -> Result<(), Refused> {
    let binned = transaction.get(BIN, id).await.transpose().ok_or(Refused::Gone)?.ok();
    let summary = match binned.as_ref().and_then(|binned| binned.summary.clone()) {
        Some(summary) => summary,
        None => games::summary_afresh(transaction, id).await.ok_or(Refused::Gone)?,
    };
    transaction.put(SUMMARIES, id, &summary);
    transaction.delete(BIN, id);
    if let Some(Binned { place, merged_into, .. }) = binned {
        place.iter().for_each(|place| transaction.put(QUEUE, id, place));
        if let Some(kept) = merged_into {
            merging::undo(transaction, &kept, id).await;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    In,
    Out,
}

/// Moves games into the bin or out of it, and gives those that moved. It is refused only if none did.
pub(crate) async fn shift(
    store: &Rc<Store>,
    ids: &[GameId],
    direction: Direction,
) -> Result<Vec<GameId>, Refused> {
    let shift = async |transaction: &mut Transaction| {
        let (mut moved, now) = (Vec::new(), store.now());
        for id in ids {
            let result = if direction == Direction::In {
                put_in(transaction, id, now, None).await
            } else {
                take_out(transaction, id).await
            };
            moved.extend(result.map(|()| id.clone()));
        }
        Some(moved).filter(|moved| !moved.is_empty()).ok_or(Refused::Gone)
    };
    command(store, shift).await
}

/// What is kept of permanently deleted games: their hashes, and what is left of their per-move records.
/// Neither reveals anything about a game.
#[derive(Default)]
struct Remains {
    seals: Vec<String>,
    of_moves: Vec<MoveRecord>,
}

async fn erase(transaction: &mut Transaction, id: &GameId, remains: &mut Remains) {
    remains.seals.extend(transaction.find(GAMES, id).await.map(|record| likeness::seal(&record.game)));
    remains.of_moves.extend(move_records::delete(transaction, id).await);
    games::forget(transaction, id);
}

/// Deletes these games for good, from the bin or the library. It only frees room, so it works on a full disk.
pub(crate) async fn destroy(store: &Rc<Store>, ids: &[GameId], also_live: bool) -> Result<(), Refused> {
    let wanted: BTreeSet<&GameId> = ids.iter().collect();
    let destroy = async |transaction: &mut Transaction| {
        let (live, bin) = (transaction.all(SUMMARIES, "").await, transaction.all(BIN, "").await);
        let live = live.iter().map(|(id, summary)| (id, summary.as_ref().ok(), also_live));
        let binned = bin
            .iter()
            .map(|(id, binned)| (id, binned.as_ref().ok().and_then(|binned| binned.summary.as_ref()), true));
        let (doomed, kept): (Vec<_>, Vec<_>) =
            live.chain(binned).partition(|(id, _, may_go)| *may_go && wanted.contains(id));
        // Games with the same moves share their searches.
        let mut spared: BTreeSet<&str> =
            kept.iter().filter_map(|(_, summary, _)| Some((*summary)?.analysis.moves())).collect();
        let mut remains = Remains::default();
        for (id, summary, _) in &doomed {
            if let Some(summary) = summary {
                transaction.delete(DELETED, &Summary::fingerprint(summary));
                if spared.insert(summary.analysis.moves()) {
                    transaction.delete_all(RUNS, summary.analysis.moves()).await;
                }
            }
            erase(transaction, id, &mut remains).await;
        }
        // A merged copy's `BEFORE_MERGE` record holds the game that it was merged into, so delete it with that game.
        let gone: BTreeSet<&GameId> = doomed.iter().map(|(id, ..)| *id).collect();
        for (copy, binned) in &bin {
            if binned
                .as_ref()
                .is_ok_and(|binned| binned.merged_into.as_ref().is_some_and(|kept| gone.contains(kept)))
            {
                transaction.delete(BEFORE_MERGE, copy);
            }
        }
        Ok(remains)
    };
    let Remains { seals, of_moves } = command(store, destroy).await?;
    // A second transaction, since on a full disk these writes need the space that the first has just freed.
    let remember = async |transaction: &mut Transaction| {
        seals.iter().for_each(|seal| transaction.put(DESTROYED, seal, &store.now()));
        of_moves.iter().for_each(|record| record.put(transaction));
    };
    store.amend(remember).await;
    Ok(())
}

/// The game gets its whole time in the bin again, since nothing says when it was deleted.
async fn mend(transaction: &mut Transaction, id: &GameId, now: u64) {
    if transaction.get(BIN, id).await != Err(Damaged) {
        return;
    }
    if transaction.get(SUMMARIES, id).await == Ok(None) {
        let summary = games::summary_afresh(transaction, id).await;
        transaction.put(BIN, id, &Binned { deleted: now, summary, place: None, merged_into: None });
    } else {
        transaction.delete(BIN, id);
    }
}

/// The latest first. Damaged records are made again, and what has lain there for its time is destroyed.
pub(crate) async fn list(store: &Rc<Store>) -> Vec<(GameId, Binned)> {
    let damaged: Vec<GameId> = store.snapshot(BIN).await.damaged().flat_map(str::parse).collect();
    for id in damaged {
        store.amend(async |transaction| mend(transaction, &id, store.now()).await).await;
    }
    let bin = store.snapshot(BIN).await;
    let all = bin.iter().filter_map(|(id, binned)| Some((id.parse::<GameId>().ok()?, binned.clone())));
    let (mut kept, expired): (Vec<_>, Vec<_>) =
        all.partition(|(_, binned)| store.now() < binned.deleted.saturating_add(KEPT_MILLIS));
    if !expired.is_empty() {
        // If that fails, the next look at the bin tries again.
        let _ = destroy(store, &Vec::from_iter(expired.into_iter().map(|(id, _)| id)), false).await;
    }
    kept.sort_by_cached_key(|(_, Binned { deleted, summary, .. })| {
        Reverse((*deleted, summary.as_ref().map(|own| (own.heading.date.clone(), own.added))))
    });
    kept
}
