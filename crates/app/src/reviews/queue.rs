//! Which games are to be reviewed, and how far each has got.

use std::{collections::BTreeSet, rc::Rc};

use kibitz_review::{
    analysis::plan::Analysis,
    grading::Review,
    id::{AnalysisKey, GameId},
};

use super::records::PAUSE;
use crate::{
    library::{
        games::{self, OpenError, StoredGame},
        marking,
        records::{QUEUE, SUMMARIES},
        summary::{Accuracy, Summary},
    },
    store::{Store, transaction::Transaction},
};

/// Places in the queue are roughly the times at which the user asked for the reviews. Games fetched from
/// followed accounts get places from here up, and so come last.
const FIRST_UNASKED_PLACE: u64 = 1 << 51;

/// In order. Without `also_paused`, only those that may be worked on.
pub(crate) async fn list(store: &Store, also_paused: bool) -> Vec<GameId> {
    let (queue, pause) = (store.snapshot(QUEUE).await, store.read().find(PAUSE, &String::new()).await);
    let all = queue.iter().map(|(id, place)| (*place, id)).chain(queue.damaged().map(|id| (u64::MAX, id)));
    let mut places =
        Vec::from_iter(all.filter(|(place, _)| also_paused || pause.is_none_or(|pause| *place < pause)));
    places.sort_unstable();
    places.into_iter().flat_map(|(_, id)| id.parse()).collect()
}

pub(crate) async fn is_paused(store: &Store) -> bool {
    store.read().find(PAUSE, &String::new()).await.is_some()
}

/// Whether the game's review is under way, or will be.
pub(super) async fn holds(read: &mut Transaction, id: &GameId) -> bool {
    let (place, pause) = (read.get(QUEUE, id).await, read.find(PAUSE, &String::new()).await);
    place.unwrap_or(Some(u64::MAX)).is_some_and(|place| pause.is_none_or(|pause| place < pause))
}

/// The lowest that is taken, or would be by a game queued now.
async fn front(transaction: &mut Transaction, now: u64) -> u64 {
    let places = transaction.sound(QUEUE, "").await.into_iter().map(|(_, place)| place);
    places.chain(transaction.find(PAUSE, &String::new()).await).fold(now, u64::min)
}

/// A game that the user opens meanwhile is still reviewed.
pub(crate) async fn pause(store: &Rc<Store>, pauses: bool) {
    let pause = async |transaction: &mut Transaction| {
        let front = front(transaction, store.now()).await;
        if pauses {
            transaction.put(PAUSE, &String::new(), &front)
        } else {
            transaction.delete(PAUSE, &String::new())
        }
    };
    store.amend(pause).await;
}

/// The later it was played, the sooner it is reviewed.
pub(crate) fn add_unasked(transaction: &mut Transaction, id: &GameId, played: u64) {
    transaction.put(QUEUE, id, &(2 * FIRST_UNASKED_PLACE - played.min(FIRST_UNASKED_PLACE)));
}

/// How the user asked for a review.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asking {
    Outright,
    ByOpening,
}

/// Puts what is left of a game's review first. Returns a finished one that lacks only the coach's searches.
pub(crate) async fn put_first(
    store: &Rc<Store>,
    id: &GameId,
    asking: Asking,
) -> Result<Option<(AnalysisKey, Analysis)>, OpenError> {
    let put_first = async |transaction: &mut Transaction| {
        let StoredGame { game, summary, is_outdated, marks, .. } = games::open(transaction, id).await?;
        let stays_cancelled = marks.is_cancelled && asking == Asking::ByOpening && summary.accuracy.is_none();
        if stays_cancelled && transaction.get(QUEUE, id).await == Ok(None) {
            return Ok(None);
        }
        marking::change(transaction, id, |marks| marks.is_cancelled = false).await;
        // Read the runs outside the transaction: they are only ever added, so a running review need not cause
        // a conflict.
        let analysis = games::analysis(&mut store.read(), &game, &summary.analysis).await;
        if analysis.is_graded() && summary.accuracy.is_some() {
            return Ok((!analysis.is_complete()).then_some((summary.analysis, analysis)));
        }
        // Today's searches must not fill the gaps of a damaged review by an earlier standard.
        if is_outdated {
            return Ok(None);
        }
        if analysis.is_complete() {
            complete(transaction, summary, &analysis.review());
            return Ok(None);
        }
        let first = front(transaction, store.now()).await;
        transaction.put(QUEUE, id, &first.saturating_sub(1));
        transaction.put(SUMMARIES, id, &Summary { accuracy: None, ..summary });
        Ok(None)
    };
    store.amend(put_first).await
}

/// Those that the user has already asked for keep their places, and finished ones are left alone. It ends a pause.
pub(crate) async fn append(transaction: &mut Transaction, ids: &[GameId], now: u64) {
    let mut queued = transaction.sound(QUEUE, "").await;
    queued.retain(|(_, place)| *place < FIRST_UNASKED_PLACE);
    let mut place = queued.iter().map(|(_, place)| place + 1).fold(now, u64::max);
    let queued: BTreeSet<GameId> = queued.into_iter().map(|(id, _)| id).collect();
    transaction.delete_all(PAUSE, "").await;
    for id in ids.iter().filter(|id| !queued.contains(id)) {
        if transaction.find(SUMMARIES, id).await.is_some_and(|summary| summary.accuracy.is_none()) {
            transaction.put(QUEUE, id, &place);
            place = place.saturating_add(1);
        }
    }
}

/// Gives up a review of an earlier standard, so that the game gets today's.
pub(crate) async fn forget_outdated(store: &Rc<Store>, id: &GameId) {
    let forget = async |transaction: &mut Transaction| {
        if let Ok(StoredGame { game, summary, is_outdated: true, .. }) = games::open(transaction, id).await {
            transaction.put(
                SUMMARIES,
                id,
                &Summary { analysis: AnalysisKey::of(&game), accuracy: None, ..summary },
            );
            games::drop_derived(transaction, id);
        }
    };
    store.amend(forget).await;
}

/// One review, which then stays cancelled until the user asks for it, or the whole queue. What was found so far is kept.
pub(crate) async fn cancel(store: &Rc<Store>, only: Option<&GameId>) {
    let cancel = async |transaction: &mut Transaction| {
        if let Some(id) = only
            && transaction.get(QUEUE, id).await != Ok(None)
        {
            marking::change(transaction, id, |marks| marks.is_cancelled = true).await;
        }
        transaction.delete_all(QUEUE, only.map_or("", GameId::as_str)).await;
    };
    store.amend(cancel).await;
}

/// For a game that cannot be reviewed.
pub(super) async fn remove(store: &Rc<Store>, id: &GameId) {
    store.amend(async |transaction| transaction.delete_all(QUEUE, id.as_str()).await).await;
}

pub(super) fn complete(transaction: &mut Transaction, summary: Summary, review: &Review) {
    transaction.delete(QUEUE, &summary.id);
    let summary = Summary { accuracy: review.report.as_ref().map(Accuracy::of), ..summary };
    transaction.put(SUMMARIES, &summary.id, &summary);
}
