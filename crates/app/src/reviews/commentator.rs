//! A stored game's review as far as it has got, with the coach's comments.

use std::{cell::RefCell, rc::Rc};

use kibitz_coach::{coach::Coach, commentary::Commentary, lines::CoachLines};
use kibitz_review::id::{AnalysisKey, GameId};
use serde::{Deserialize, Serialize};

use super::queue;
use crate::{
    library::games::{self, StoredGame},
    platform::Clock,
    runtime::book::LateBook,
    store::Store,
};

/// How long to comment before letting the engines' and the page's messages through.
const SLICE_MILLIS: u64 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewSoFar {
    pub commentary: Commentary,
    pub is_queued: bool,
}

/// The page asks again after each run of searches, and most moves are then as they were.
pub(crate) struct Commentator {
    clock: Rc<dyn Clock>,
    book: Rc<LateBook>,
    last: RefCell<Option<Rc<Commented>>>,
}

struct Commented {
    key: AnalysisKey,
    has_book: bool,
    lines: CoachLines,
    commentary: Commentary,
}

impl Commentator {
    pub fn new(clock: Rc<dyn Clock>, book: Rc<LateBook>) -> Commentator {
        Commentator { clock, book, last: RefCell::default() }
    }

    /// A review is done once its summary says so, and nothing that it shows changes after that.
    pub async fn so_far(&self, store: &Store, id: &GameId) -> Option<ReviewSoFar> {
        let (book, mut read) = (self.book.soon().await, store.read());
        // Read first: a game that leaves the queue meanwhile has its summary and its runs by then.
        let is_queued = queue::holds(&mut read, id).await;
        let StoredGame { game, summary, .. } = games::open(&mut read, id).await.ok()?;
        let analysis = games::analysis(&mut read, &game, &summary.analysis).await;
        let (mut review, lines) = (analysis.review(), CoachLines::of(&analysis));
        review.report.take_if(|_| summary.accuracy.is_none());

        let earlier = self
            .last
            .borrow()
            .clone()
            .filter(|last| last.key == summary.analysis && last.has_book == book.is_some());
        let commentary = self
            .comment(
                &Coach::new(&game, &review, &lines).with_book(book.as_deref()),
                &lines,
                earlier.as_deref(),
            )
            .await;
        self.last.replace(Some(Rc::new(Commented {
            key: summary.analysis,
            has_book: book.is_some(),
            lines,
            commentary: commentary.clone(),
        })));
        Some(ReviewSoFar { commentary, is_queued })
    }

    /// `earlier` is on the same moves.
    async fn comment(
        &self,
        coach: &Coach<'_>,
        lines: &CoachLines,
        earlier: Option<&Commented>,
    ) -> Commentary {
        let (end, mut comments, mut deadline) =
            (coach.timeline().end(), Vec::new(), self.clock.now() + SLICE_MILLIS);
        for ply in coach.timeline().move_plies() {
            // The last comment also speaks of the result, which the tags give.
            let same = earlier.filter(|earlier| {
                ply + 1 < end
                    && earlier.commentary.review.verdict(ply) == coach.review().verdict(ply)
                    && earlier.lines.agree_on(lines, ply)
            });
            comments.push(
                same.map_or_else(|| coach.comment(ply), |earlier| earlier.commentary.comment(ply).cloned()),
            );
            if self.clock.now() > deadline {
                self.clock.sleep(0).await;
                deadline = self.clock.now() + SLICE_MILLIS;
            }
        }
        coach.sum_up(comments)
    }
}
