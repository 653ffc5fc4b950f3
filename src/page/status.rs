//! What holds for the whole app, whichever page is open.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use kibitz_core::id::GameId;
use kibitz_web::{
    calls::OpenDeck,
    events::{EngineFailure, Event, ModelState, StorageFailure},
};
use leptos::{prelude::*, task::spawn_local};

use crate::{backend, reactive::effect, settings};

const TOAST_MILLIS: u32 = 9000;

#[derive(Clone, Copy)]
pub struct Status {
    /// The games that are being reviewed or are waiting.
    pub queue: RwSignal<Vec<GameId>>,
    pub engine_failure: RwSignal<Option<EngineFailure>>,
    pub storage_failure: RwSignal<Option<StorageFailure>>,
    pub toast: RwSignal<Option<Toast>>,
    /// The cards of the deck that are due.
    pub due: RwSignal<usize>,
    /// How far the worker has got with summing up the library.
    pub digested: RwSignal<Option<f64>>,
    pub model: RwSignal<ModelState>,
}

#[derive(Clone)]
pub struct Toast {
    number: u32,
    pub text: String,
    pub undo: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl Status {
    pub fn provide() -> Status {
        let status = Status {
            queue: RwSignal::default(),
            engine_failure: RwSignal::default(),
            storage_failure: RwSignal::default(),
            toast: RwSignal::default(),
            due: RwSignal::default(),
            digested: RwSignal::default(),
            model: RwSignal::default(),
        };
        provide_context(status);
        let library = Trigger::new();
        backend::on_event(move |event| match event {
            Event::QueueChanged(queue) => status.queue.set(queue.clone()),
            Event::LibraryChanged => library.notify(),
            Event::Model(state) => status.model.set(*state),
            Event::StorageRecovered => status.storage_failure.set(None),
            Event::Digesting(share) => status.digested.set(Some(*share)),
            Event::EngineFailed(failure) => status.engine_failure.set(Some(failure.clone())),
            Event::StorageFailed(failure) if status.storage_failure.get_untracked() != Some(*failure) => {
                status.storage_failure.set(Some(*failure));
            }
            _ => {}
        });
        let names = Memo::new(|_| settings::with(|settings| settings.names.clone()));
        // Counted when the engines rest, since it reads the whole library.
        let is_resting = Memo::new(move |_| status.queue.read().is_empty());
        effect(move || {
            library.track();
            let call = is_resting.get().then(|| OpenDeck { names: names.get(), with_next: false })?;
            spawn_local(async move {
                if backend::may_have_games().await {
                    status.due.set(backend::ask(call).await.due);
                }
            });
            Some(())
        });
        status
    }

    pub fn get() -> Status {
        expect_context()
    }

    pub fn is_queued(self, id: &GameId) -> bool {
        self.queue.with(|queue| queue.contains(id))
    }

    /// Shows a passing message.
    pub fn say(self, text: String) {
        self.offer(text, None);
    }

    pub fn offer(self, text: String, undo: Option<Arc<dyn Fn() + Send + Sync>>) {
        let number = backend::fresh_number();
        self.toast.set(Some(Toast { number, text, undo }));
        let expire = move || self.toast.update(|toast| drop(toast.take_if(|toast| toast.number == number)));
        Timeout::new(TOAST_MILLIS, expire).forget();
    }
}
