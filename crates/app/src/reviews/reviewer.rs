//! Feeds queued games to the engines while this tab owns the queue, and saves what they find.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use futures::{FutureExt, StreamExt, channel::mpsc::UnboundedReceiver};
use kibitz_review::{
    analysis::{plan::Analysis, urgency::Focus},
    evaluations::Run,
    id::{AnalysisKey, GameId},
    pool::messages::Notice,
};

use super::queue;
use crate::{
    library::{
        games::{self, StoredGame},
        records::{QUEUE, RUNS, SUMMARIES, run_key},
    },
    runtime::{
        engines::Engines,
        events::Event,
        outbox::{News, Outbox},
        owner::Job,
    },
    store::{Store, transaction::Transaction},
};

/// Enough games in the pool that no engine idles while one of them ends.
const GAMES_IN_POOL: usize = 3;
/// Drawing each search's progress would take the engines' time.
const MILLIS_BETWEEN_UPDATES: u64 = 250;

pub(crate) struct Reviewer {
    store: Rc<Store>,
    engines: Rc<Engines>,
    outbox: Outbox,
    pub job: Job,
    /// The games in the pool.
    loaded: RefCell<BTreeMap<GameId, Loaded>>,
    /// The position that the user last looked at, in any tab.
    focus: RefCell<Option<(GameId, Focus)>>,
    /// When the page last heard of any progress.
    last_told: Cell<u64>,
}

#[derive(Clone)]
struct Loaded {
    key: AnalysisKey,
    /// `false` if the review is finished, and the game is in the pool only for the coach's extra searches.
    is_queued: bool,
}

impl Reviewer {
    pub fn new(store: Rc<Store>, engines: Rc<Engines>, outbox: Outbox, job: Job) -> Reviewer {
        Reviewer {
            store,
            engines,
            outbox,
            job,
            loaded: RefCell::default(),
            focus: RefCell::default(),
            last_told: Cell::new(0),
        }
    }

    /// Takes up the queue whenever it has games and no other tab is at it.
    pub async fn attend(self: Rc<Self>) {
        let mut watch = self.store.watch();
        loop {
            if queue::list(&self.store, false).await.is_empty() {
                watch.changed(|changes| QUEUE.is_in(changes)).await;
            } else {
                self.job.own(|| !self.engines.has_failed(), self.work()).await;
                self.unload(|_, loaded| loaded.is_queued);
            }
        }
    }

    async fn work(&self) {
        let mut watch = self.store.watch();
        loop {
            let queued = queue::list(&self.store, false).await;
            if queued.is_empty() {
                return;
            }
            let summaries = self.store.snapshot(SUMMARIES).await;
            // Its moves may have been corrected since.
            let is_current = |id: &GameId, key: &AnalysisKey| {
                summaries.get(id.as_str()).is_none_or(|now| now.analysis.moves() == key.moves())
            };
            self.unload(|id, loaded| {
                loaded.is_queued && !queued.contains(id) || !is_current(id, &loaded.key)
            });
            for (place, id) in queued.iter().enumerate() {
                if place > 0 && self.engines.pool().queue().len() >= GAMES_IN_POOL {
                    break;
                }
                if self.loaded.borrow().get(id).is_none_or(|loaded| !loaded.is_queued) {
                    self.load(id).await;
                }
            }
            watch.changed(|changes| QUEUE.is_in(changes)).await;
        }
    }

    async fn load(&self, id: &GameId) {
        let mut read = self.store.read();
        let Ok(StoredGame { game, summary, is_outdated: false, .. }) = games::open(&mut read, id).await
        else {
            return queue::remove(&self.store, id).await;
        };
        let (analysis, key) = (games::analysis(&mut read, &game, &summary.analysis).await, summary.analysis);
        if analysis.is_complete() {
            return self.complete(id, &key, &analysis).await;
        }
        self.loaded.borrow_mut().insert(id.clone(), Loaded { key: key.clone(), is_queued: true });
        match self.focus.borrow().as_ref().filter(|(focused, _)| focused == id) {
            Some((_, focus)) => self.engines.update(|pool| pool.add_focused(key, analysis, *focus)),
            None => self.engines.update(|pool| pool.add(key, analysis)),
        }
    }

    /// For a finished review that lacks the coach's searches. They are few, and need no place in the queue.
    pub fn top_up(&self, id: GameId, key: AnalysisKey, analysis: Analysis) {
        self.loaded.borrow_mut().entry(id).or_insert(Loaded { key: key.clone(), is_queued: false });
        self.engines.update(|pool| pool.add(key, analysis));
    }

    pub fn focus(&self, id: GameId, focus: Focus) {
        if let Some(Loaded { key, .. }) = self.loaded.borrow().get(&id) {
            self.engines.update(|pool| pool.focus(key, focus));
        }
        self.focus.replace(Some((id, focus)));
    }

    fn unload(&self, is_unwanted: impl Fn(&GameId, &Loaded) -> bool) {
        let (gone, kept): (BTreeMap<_, _>, BTreeMap<_, _>) =
            self.loaded.take().into_iter().partition(|(id, loaded)| is_unwanted(id, loaded));
        let unused: Vec<Loaded> =
            gone.into_values().filter(|own| kept.values().all(|other| other.key != own.key)).collect();
        self.loaded.replace(kept);
        self.engines.update(|pool| pool.remove_all(unused.iter().map(|loaded| &loaded.key)));
    }

    fn games_of(&self, key: &AnalysisKey) -> Vec<GameId> {
        self.loaded
            .borrow()
            .iter()
            .filter(|(_, loaded)| loaded.key == *key)
            .map(|(id, _)| id.clone())
            .collect()
    }

    /// Handles the pool's notices in order.
    pub async fn follow(self: Rc<Self>, mut notices: UnboundedReceiver<Notice>) {
        while let Some(first) = notices.next().await {
            // Runs that finish while one is being saved are saved too, before any review is called done.
            let (mut next, mut grown) = (Some(first), BTreeSet::new());
            while let Some(notice) = next {
                match notice {
                    Notice::Progressed(key)
                        if self.store.now().abs_diff(self.last_told.get()) >= MILLIS_BETWEEN_UPDATES =>
                    {
                        self.tell_progress(&key)
                    }
                    Notice::RunFinished(key, run) => {
                        self.save(&key, &run).await;
                        self.tell_progress(&key);
                        grown.insert(key);
                    }
                    _ => {}
                }
                next = notices.next().now_or_never().flatten();
            }
            let done = |key: AnalysisKey| {
                self.engines.pool().queue().get(&key).filter(|analysis| analysis.is_complete())?;
                Some((self.games_of(&key), self.engines.update(|pool| pool.remove(&key))?, key))
            };
            for (ids, analysis, key) in Vec::from_iter(grown.into_iter().filter_map(done)) {
                for id in ids {
                    self.complete(&id, &key, &analysis).await;
                    self.loaded.borrow_mut().retain(|other, loaded| *other != id || loaded.key != key);
                }
            }
        }
    }

    /// Only while a game in the library wants it, so that nothing comes back after a deletion.
    async fn save(&self, key: &AnalysisKey, run: &Run) {
        let ids = self.games_of(key);
        let save = async |transaction: &mut Transaction| {
            for id in &ids {
                let summary = transaction.get(SUMMARIES, id).await;
                if summary.map_or(true, |now| now.is_some_and(|now| now.analysis.moves() == key.moves())) {
                    return transaction.put(RUNS, &run_key(key, run), run);
                }
            }
        };
        self.store.amend(save).await;
    }

    async fn complete(&self, id: &GameId, key: &AnalysisKey, analysis: &Analysis) {
        let review = analysis.review();
        let complete = async |transaction: &mut Transaction| {
            let (stored, is_queued) =
                (games::open(transaction, id).await.ok()?, transaction.get(QUEUE, id).await != Ok(None));
            (stored.summary.analysis == *key).then_some(())?;
            // A finished review has gained the coach's searches, which may change its comments.
            if !is_queued && stored.summary.accuracy.is_some() {
                games::drop_derived(transaction, id);
            }
            is_queued.then(|| queue::complete(transaction, stored.summary, &review))
        };
        if self.store.amend(complete).await.is_some() {
            self.outbox.tell(Event::Completed);
        }
    }

    fn tell_progress(&self, key: &AnalysisKey) {
        let progress = self.engines.pool().queue().get(key).map(Analysis::progress);
        if let Some(progress) = progress {
            self.last_told.set(self.store.now());
            self.outbox.broadcast(&News::Progressed(key.clone(), progress));
            self.outbox.tell(Event::Progressed(key.clone(), progress));
        }
    }
}
