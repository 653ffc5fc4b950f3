//! Takes games through their reviews: feeds the pool, saves each run, and keeps the page informed.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
};

use futures::{FutureExt, StreamExt, channel::mpsc::UnboundedReceiver};
use kibitz_core::{
    analysis::Analysis,
    coach::CoachLines,
    id::{AnalysisKey, GameId},
    pool::Notice,
    review::Review,
    storage::{GameRecord, Table},
    summary::Accuracy,
};
use kibitz_web::{
    calls::{OpenError, OpenedGame},
    events::Event,
};
use wasm_bindgen_futures::spawn_local;

use crate::{device, engines::Engines, library::Library, outbox::Outbox, store::Write};

/// Enough games in the pool that no engine idles while one of them ends.
const GAMES_IN_POOL: usize = 3;

pub struct Reviews {
    library: &'static Library,
    engines: &'static Engines,
    outbox: Outbox,
    /// Every game that is to be reviewed, with its key once it is in the pool.
    queue: RefCell<Vec<(GameId, Option<AnalysisKey>)>>,
    open: RefCell<Option<AnalysisKey>>,
    feeding: Cell<bool>,
}

impl Reviews {
    pub fn new(library: &'static Library, engines: &'static Engines, outbox: Outbox) -> Reviews {
        Reviews {
            library,
            engines,
            outbox,
            queue: RefCell::default(),
            open: RefCell::default(),
            feeding: Cell::new(false),
        }
    }

    /// Resumes what was queued when the app last closed, then handles the pool's notices in order.
    pub fn follow(&'static self, mut notices: UnboundedReceiver<Notice>) {
        spawn_local(async move {
            let saved = self.library.store.scan_text(Table::Queue, "").await;
            let mut saved: Vec<(u64, GameId)> = saved
                .into_iter()
                .filter_map(|(id, place)| Some((place.parse().ok()?, id.parse().ok()?)))
                .collect();
            saved.sort();
            self.append(saved.iter().map(|(_, id)| id));
            self.feed().await;
            while let Some(first) = notices.next().await {
                // Runs that finish while one is being saved are saved too, before anything is announced.
                let (mut next, mut grown) = (Some(first), BTreeSet::new());
                while let Some(notice) = next {
                    match notice {
                        Notice::Progressed(key) => self.tell_progress(&key),
                        Notice::RunFinished(key, run) => {
                            self.library.save_run(&key, &run).await;
                            grown.insert(key);
                        }
                        _ => {}
                    }
                    next = notices.next().now_or_never().flatten();
                }
                let finished: Vec<_> = grown.into_iter().filter_map(|key| self.announce(key)).collect();
                for (key, analysis) in finished {
                    self.finish(&key, &analysis).await;
                }
            }
        });
    }

    pub async fn open(&self, id: GameId) -> Result<OpenedGame, OpenError> {
        let GameRecord { game, player, .. } = self.library.record(&id).await?;
        let key = AnalysisKey::of(&game);
        let saved = self.library.analysis(&game).await;
        *self.open.borrow_mut() = Some(key.clone());
        if saved.is_complete() || saved.is_graded() && !self.is_queued(&key) {
            let (review, lines) = (saved.review(), saved.coach_lines());
            // A page that asked to resume has not waited for the answer.
            self.tell_review(&key, || Some((review.clone(), lines.clone())));
            self.complete(&id, &review).await;
            if !saved.is_complete() {
                // Only the coach's threats are missing, and they need no place in the queue.
                self.engines.update(|pool| pool.add(key.clone(), saved));
            }
            return Ok(OpenedGame { id, key, game, player, review, lines });
        }

        self.library.store.write(vec![Write::put(Table::Queue, id.as_str(), &device::now())]).await;
        // Nothing is awaited from here on, so the page hears of no later state before this one.
        self.queue.borrow_mut().retain(|(queued, _)| *queued != id);
        self.queue.borrow_mut().insert(0, (id.clone(), Some(key.clone())));
        self.tell_queue();
        self.engines.update(|pool| pool.add_focused(key.clone(), saved, 0));
        let (review, lines) = self.so_far(&key).unwrap_or_default();
        Ok(OpenedGame { id, key, game, player, review, lines })
    }

    fn is_queued(&self, key: &AnalysisKey) -> bool {
        self.queue.borrow().iter().any(|(_, own)| own.as_ref() == Some(key))
    }

    /// A queued game's report waits for the coach too, so that nothing changes once it is called done.
    fn so_far(&self, key: &AnalysisKey) -> Option<(Review, CoachLines)> {
        let pool = self.engines.pool();
        let analysis = pool.queue().get(key)?;
        let review = analysis.review();
        let report = review.report.filter(|_| !self.is_queued(key));
        Some((Review { report, ..review }, analysis.coach_lines()))
    }

    fn tell_review(&self, key: &AnalysisKey, found: impl FnOnce() -> Option<(Review, CoachLines)>) {
        if self.open.borrow().as_ref() == Some(key)
            && let Some((review, lines)) = found()
        {
            self.outbox.tell(Event::Reviewed(key.clone(), Box::new(review), lines));
        }
    }

    pub fn focus(&self, ply: usize) {
        if let Some(key) = self.open.borrow().as_ref() {
            self.engines.update(|pool| pool.focus(key, ply));
        }
    }

    pub async fn enqueue(&self, ids: &[GameId]) {
        let places = ids.iter().zip(device::now()..);
        self.library
            .store
            .write(places.map(|(id, place)| Write::put(Table::Queue, id.as_str(), &place)).collect())
            .await;
        self.append(ids);
        self.feed().await;
    }

    pub async fn cancel(&self, only: Option<&GameId>) {
        let (cancelled, kept): (Vec<_>, Vec<_>) =
            self.queue.take().into_iter().partition(|(id, _)| only.is_none_or(|only| only == id));
        for key in cancelled.iter().filter_map(|(_, key)| key.as_ref()) {
            if kept.iter().all(|(_, other)| other.as_ref() != Some(key)) {
                self.engines.update(|pool| pool.remove(key));
            }
        }
        self.queue.replace(kept);
        self.tell_queue();
        self.library
            .store
            .write(cancelled.iter().map(|(id, _)| Write::delete(Table::Queue, id.as_str())).collect())
            .await;
        self.feed().await;
    }

    fn append<'a>(&self, ids: impl IntoIterator<Item = &'a GameId>) {
        let mut known: BTreeSet<GameId> = self.queue.borrow().iter().map(|(id, _)| id.clone()).collect();
        self.queue
            .borrow_mut()
            .extend(ids.into_iter().filter(|&id| known.insert(id.clone())).map(|id| (id.clone(), None)));
        self.tell_queue();
    }

    /// Loads waiting games into the pool while it has room.
    async fn feed(&self) {
        if self.feeding.replace(true) {
            return;
        }
        while let Some(id) = self.next_to_feed() {
            let Ok(record) = self.library.record(&id).await else {
                self.dequeue(&id).await;
                continue;
            };
            let analysis = self.library.analysis(&record.game).await;
            if analysis.is_complete() {
                let review = analysis.review();
                self.tell_review(&AnalysisKey::of(&record.game), || {
                    Some((review.clone(), analysis.coach_lines()))
                });
                self.complete(&id, &review).await;
            } else if let Some((_, slot)) =
                self.queue.borrow_mut().iter_mut().find(|(queued, _)| *queued == id)
            {
                let key = slot.insert(AnalysisKey::of(&record.game));
                self.engines.update(|pool| pool.add(key.clone(), analysis));
            }
        }
        self.feeding.set(false);
    }

    fn next_to_feed(&self) -> Option<GameId> {
        let has_room = self.engines.pool().queue().len() < GAMES_IN_POOL;
        self.queue.borrow().iter().find(|(_, key)| has_room && key.is_none()).map(|(id, _)| id.clone())
    }

    /// Tells the page how a review has grown or, if it is complete, takes it out of the pool.
    fn announce(&self, key: AnalysisKey) -> Option<(AnalysisKey, Analysis)> {
        if self.engines.pool().queue().get(&key)?.is_complete() {
            let analysis = self.engines.update(|pool| pool.remove(&key))?;
            return Some((key, analysis));
        }
        self.tell_progress(&key);
        self.tell_review(&key, || self.so_far(&key));
        None
    }

    async fn finish(&self, key: &AnalysisKey, analysis: &Analysis) {
        let (queue, review) = (self.queue.borrow().clone(), analysis.review());
        let own: Vec<&GameId> =
            queue.iter().filter(|(_, own)| own.as_ref() == Some(key)).map(|(id, _)| id).collect();
        // Saved before the page is told that it is done.
        for id in &own {
            self.library.refresh(id, review.report.as_ref().map(Accuracy::of)).await;
        }
        self.tell_review(key, || Some((review.clone(), analysis.coach_lines())));
        for id in own {
            self.complete(id, &review).await;
        }
        self.feed().await;
    }

    async fn complete(&self, id: &GameId, review: &Review) {
        if let Some(summary) = self.library.refresh(id, review.report.as_ref().map(Accuracy::of)).await {
            self.outbox.tell(Event::Completed(Box::new(summary)));
        }
        if self.queue.borrow().iter().any(|(queued, _)| queued == id) {
            self.dequeue(id).await;
        }
    }

    async fn dequeue(&self, id: &GameId) {
        self.queue.borrow_mut().retain(|(queued, _)| queued != id);
        self.tell_queue();
        self.library.store.write(vec![Write::delete(Table::Queue, id.as_str())]).await;
    }

    fn tell_progress(&self, key: &AnalysisKey) {
        if let Some(analysis) = self.engines.pool().queue().get(key) {
            self.outbox.tell(Event::Progressed(key.clone(), analysis.progress()));
        }
    }

    fn tell_queue(&self) {
        self.outbox.tell(Event::QueueChanged(self.queue.borrow().iter().map(|(id, _)| id.clone()).collect()));
    }
}
