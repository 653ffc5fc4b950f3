//! Which games are to be reviewed, and how far each has got.

use std::rc::Rc;

use kibitz_core::{
    analysis::Analysis,
    id::{AnalysisKey, GameId},
    review::Review,
    summary::{Accuracy, Summary},
};

use crate::{
    library,
    replies::{OpenError, ReviewSoFar, StoredGame},
    store::{
        Store, Transaction,
        tables::{DIGESTS, QUEUE, SUMMARIES},
    },
};

/// In order.
pub(crate) async fn list(store: &Store) -> Vec<GameId> {
    let mut places = store.read().all(QUEUE, "").await;
    places.sort_by_key(|(_, place)| place.unwrap_or(u64::MAX));
    places.into_iter().map(|(id, _)| id).collect()
}

/// A review is done once its summary says so, and nothing that it shows changes after that.
pub(crate) async fn so_far(store: &Store, id: &GameId) -> Option<ReviewSoFar> {
    let mut read = store.read();
    // Read first: a game that leaves the queue meanwhile has its summary and its runs by then.
    let is_queued = read.get(QUEUE, id).await != Ok(None);
    let StoredGame { game, summary, .. } = library::open(&mut read, id).await.ok()?;
    let analysis = library::analysis(&mut read, &game, &summary.analysis).await;
    let review = analysis.review();
    let report = review.report.filter(|_| summary.accuracy.is_some());
    Some(ReviewSoFar { review: Review { report, ..review }, lines: analysis.coach_lines(), is_queued })
}

/// Puts what is left of a game's review first. Returns a finished one that lacks only the coach's searches.
pub(crate) async fn put_first(
    store: &Rc<Store>,
    id: &GameId,
) -> Result<Option<(AnalysisKey, Analysis)>, OpenError> {
    let put_first = async |transaction: &mut Transaction| {
        let StoredGame { game, summary, is_outdated, .. } = library::open(transaction, id).await?;
        if is_outdated {
            return Ok(None);
        }
        // Runs only ever come, so those of a review under way need not hold this up.
        let analysis = library::analysis(&mut store.read(), &game, &summary.analysis).await;
        if analysis.is_graded() && summary.accuracy.is_some() {
            return Ok((!analysis.is_complete()).then_some((summary.analysis, analysis)));
        }
        if analysis.is_complete() {
            complete(transaction, summary, &analysis.review());
            return Ok(None);
        }
        let others = transaction.sound(QUEUE, "").await.into_iter().filter(|(other, _)| other != id);
        let first = others.map(|(_, place)| place).min().unwrap_or_else(|| store.now());
        transaction.put(QUEUE, id, &first.saturating_sub(1));
        transaction.put(SUMMARIES, id, &Summary { accuracy: None, ..summary });
        Ok(None)
    };
    store.amend(put_first).await
}

/// Those that wait already keep their places, and finished ones are left alone.
pub(crate) async fn append(transaction: &mut Transaction, ids: &[GameId], now: u64) {
    let queued = transaction.sound(QUEUE, "").await;
    let mut place = queued.iter().map(|(_, place)| place.saturating_add(1)).fold(now, u64::max);
    let queued: std::collections::BTreeSet<GameId> = queued.into_iter().map(|(id, _)| id).collect();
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
        if let Ok(StoredGame { game, summary, is_outdated: true, .. }) = library::open(transaction, id).await
        {
            transaction.put(
                SUMMARIES,
                id,
                &Summary { analysis: AnalysisKey::of(&game), accuracy: None, ..summary },
            );
            transaction.delete_all(DIGESTS, id.as_str()).await;
        }
    };
    store.amend(forget).await;
}

/// One review, or all. What was found so far is kept.
pub(crate) async fn stop(store: &Rc<Store>, only: Option<&GameId>) {
    store
        .amend(async |transaction| transaction.delete_all(QUEUE, only.map_or("", GameId::as_str)).await)
        .await;
}

pub(super) fn complete(transaction: &mut Transaction, summary: Summary, review: &Review) {
    transaction.delete(QUEUE, &summary.id);
    let summary = Summary { accuracy: review.report.as_ref().map(Accuracy::of), ..summary };
    transaction.put(SUMMARIES, &summary.id, &summary);
}
