//! What holds for the whole app, whichever page is open.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use kibitz_app::{
    calls::{ViewDeck, ViewQueue},
    events::{EngineFailure, Event, ModelState, StorageFailure},
    replies::Refused,
};
use kibitz_core::id::GameId;
use leptos::prelude::*;

use crate::{backend, follow::follow, msg, settings, words::words};

const TOAST_MILLIS: u32 = 9000;

#[derive(Clone, Copy)]
pub struct Status {
    /// The games that are being reviewed or are waiting.
    pub queue: Memo<Vec<GameId>>,
    pub engine_failure: RwSignal<Option<EngineFailure>>,
    pub storage_failure: RwSignal<Option<StorageFailure>>,
    pub toast: RwSignal<Option<Toast>>,
    /// The cards of the deck that are due.
    pub due: Memo<usize>,
    /// How far the worker has got with summing up the library.
    pub digested: RwSignal<Option<f64>>,
    pub model: RwSignal<ModelState>,
}

/// A button's message, and what it does.
type Offer = (&'static str, Arc<dyn Fn() + Send + Sync>);

#[derive(Clone)]
pub struct Toast {
    number: u32,
    pub text: String,
    /// A button, with the id of its label.
    pub action: Option<Offer>,
}

impl Status {
    pub fn provide() -> Status {
        let queue = follow(|| backend::is_awake().then_some(ViewQueue {}));
        let names = Memo::new(|_| settings::with(|settings| settings.names.clone()));
        let deck = follow(move || {
            backend::is_awake().then(|| ViewDeck { names: names.get(), with_next: false, on_table: None })
        })
        .expires(|deck| deck.next_due);
        let status = Status {
            queue: Memo::new(move |_| queue.value.get().unwrap_or_default()),
            engine_failure: RwSignal::default(),
            storage_failure: RwSignal::default(),
            toast: RwSignal::default(),
            due: Memo::new(move |_| deck.value.read().as_ref().map_or(0, |deck| deck.due)),
            digested: RwSignal::default(),
            model: RwSignal::default(),
        };
        provide_context(status);
        backend::on_event(move |event| match event {
            Event::Model(state) => status.model.set(*state),
            Event::StorageRecovered => status.storage_failure.set(None),
            Event::Digesting(share) => status.digested.set(Some(*share)),
            Event::EngineFailed(failure) => status.engine_failure.set(Some(failure.clone())),
            Event::StorageFailed(failure) if status.storage_failure.get_untracked() != Some(*failure) => {
                status.storage_failure.set(Some(*failure));
            }
            _ => {}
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
        self.show(text, None);
    }

    /// Like [`Status::say`], after the message that is showing, if that offers nothing.
    pub fn add(self, text: String) {
        let shown =
            self.toast.get_untracked().filter(|toast| toast.action.is_none() && !toast.text.contains(&text));
        self.say(shown.map_or(text.clone(), |toast| format!("{} {text}", toast.text)));
    }

    pub fn say_refused(self, refused: Refused) {
        self.say(untrack(words).get(if refused == Refused::Gone {
            msg::REFUSED_GONE
        } else {
            msg::REFUSED_STORAGE
        }));
    }

    /// With a button, whose `label` is a message's id.
    pub fn offer(self, text: String, label: &'static str, action: impl Fn() + Send + Sync + 'static) {
        self.show(text, Some((label, Arc::new(action))));
    }

    fn show(self, text: String, action: Option<Offer>) {
        let number = backend::fresh_number();
        self.toast.set(Some(Toast { number, text, action }));
        let expire = move || self.toast.update(|toast| drop(toast.take_if(|toast| toast.number == number)));
        Timeout::new(TOAST_MILLIS, expire).forget();
    }
}
