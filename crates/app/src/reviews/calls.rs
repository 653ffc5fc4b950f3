use kibitz_review::{
    analysis::urgency::Focus,
    id::{AnalysisKey, GameId},
    pool::Pool,
};

use super::{
    Reviews,
    commentator::ReviewSoFar,
    queue::{self, Asking},
    records::PAUSE,
};
use crate::{
    feature::calls,
    library::{
        games::OpenError,
        records::{QUEUE, RUNS, SUMMARIES},
    },
    runtime::book,
};

calls! {
    |reviews: Reviews, changes|

    at_start {
        /// `key` is that of the game's summary.
        ViewReview { id: GameId, key: AnalysisKey } -> Option<Box<ReviewSoFar>> {
            answer: reviews.commentator.so_far(&reviews.store, &id).await.map(Box::new),
            follows: RUNS.is_in_at(changes, key.as_str()) || SUMMARIES.is_in_at(changes, id.as_str()) || QUEUE.is_in_at(changes, id.as_str()) || PAUSE.is_in(changes) || book::has_come(changes),
        }
        /// The games that are being reviewed or are waiting, in order.
        ViewQueue {} -> Vec<GameId> {
            answer: queue::list(&reviews.store, true).await,
            follows: QUEUE.is_in(changes),
        }
        ViewPause {} -> bool {
            answer: queue::is_paused(&reviews.store).await,
            follows: PAUSE.is_in(changes),
        }
        PauseReviews { pauses: bool } -> () {
            answer: queue::pause(&reviews.store, pauses).await,
        }
        /// Puts what is left of a game's review first. With `afresh`, an earlier standard's is given up.
        ReviewGame { id: GameId, afresh: bool } -> Result<(), OpenError> {
            answer: reviews.review(id, afresh).await,
        }
        /// The same for a game that is only being opened: a review that the user cancelled stays so.
        OpenReview { id: GameId } -> Result<(), OpenError> {
            answer: reviews.put_first(id, Asking::ByOpening).await,
        }
        /// Says which position of a game is on the board.
        SetFocus { id: GameId, focus: Focus } -> () {
            answer: reviews.focus(id, focus),
        }
        QueueGames { ids: Vec<GameId> } -> () {
            answer: reviews.store.amend(async |transaction| queue::append(transaction, &ids, reviews.store.now()).await).await,
        }
        /// Stops one review, or all. What was found so far is kept.
        StopReviews { id: Option<GameId> } -> () {
            answer: queue::cancel(&reviews.store, id.as_ref()).await,
        }
        /// Starts the engines, since a game seems to be on its way.
        WarmUp {} -> () {
            answer: reviews.engines.update(Pool::warm),
        }
        /// Tries the engine again after it has failed.
        RetryEngine {} -> () {
            answer: reviews.engines.retry(),
        }
    }

    on_demand {}
}
