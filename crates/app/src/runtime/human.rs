//! The human-move model: loading it on first use, and lending it the engines.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use futures::channel::oneshot;
use kibitz_chess::score::Score;
use kibitz_human::{
    model::Model,
    outcome::Outcome,
    scene::Scene,
    search::Search,
    survey::{Forecast, Survey},
};
use kibitz_review::grading::grade::Verdict;

use super::{
    engines::Engines,
    events::{Event, ModelState},
    outbox::Outbox,
};
use crate::platform::Platform;

pub(crate) struct Human {
    platform: Platform,
    engines: Rc<Engines>,
    outbox: Outbox,
    model: OnceCell<Model>,
    /// Those who wait for it, while it is on its way.
    waiting: RefCell<Option<Vec<oneshot::Sender<()>>>>,
    has_failed: Cell<bool>,
}

impl Human {
    pub fn new(platform: Platform, engines: Rc<Engines>, outbox: Outbox) -> Human {
        let (model, waiting, has_failed) = Default::default();
        Human { platform, engines, outbox, model, waiting, has_failed }
    }

    /// The model if it is here. If not, it starts to load, also after a failure.
    pub fn at_hand(self: &Rc<Self>) -> Option<&Model> {
        if self.model.get().is_none() && self.waiting.borrow().is_none() {
            self.waiting.replace(Some(Vec::new()));
            self.has_failed.set(false);
            self.platform.clock.spawn(Box::pin(self.clone().load()));
        }
        self.model.get()
    }

    pub async fn model(self: &Rc<Self>) -> Option<&Model> {
        if self.at_hand().is_none() {
            let (sender, loaded) = oneshot::channel();
            self.waiting.borrow_mut().get_or_insert_default().push(sender);
            let _ = loaded.await;
        }
        self.model.get()
    }

    /// Whether this tab could play the opponent's moves.
    pub fn is_able(&self) -> bool {
        !self.has_failed.get() && !self.engines.has_failed()
    }

    async fn load(self: Rc<Self>) {
        let outbox = self.outbox.clone();
        let progress = move |share| outbox.tell(Event::Model(ModelState::Loading(share)));
        progress(0.0);
        let weights = self.platform.network.weights(Box::new(progress)).await;
        let loaded = weights.and_then(|bytes| self.model.set(Model::load(&bytes).ok()?).ok());
        self.has_failed.set(loaded.is_none());
        self.waiting.take();
        self.outbox.tell(Event::Model(loaded.map_or(ModelState::Failed, |()| ModelState::Ready)));
    }

    pub fn search(&self) -> impl Search + use<'_> {
        let engines: &Engines = &self.engines;
        move |job| engines.search(job)
    }

    pub async fn forecast(self: &Rc<Self>, scene: &Scene) -> Option<Forecast> {
        self.model().await?.forecast(scene, &mut self.search()).await.ok()
    }

    pub async fn prospects(self: &Rc<Self>, scene: Scene, score: Score) -> Option<Outcome> {
        self.model().await?.prospects(&scene, score).ok()
    }

    pub async fn survey(self: &Rc<Self>, scene: Scene, review: Option<Box<Verdict>>) -> Option<Survey> {
        self.model().await?.survey(&scene, review.as_deref(), &mut self.search()).await.ok()
    }
}
