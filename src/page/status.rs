//! What holds for the whole app, whichever page is open.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use kibitz_app::{
    platform::{database::StorageFailure, engines::EngineFailure},
    practice::{
        calls::ViewDeck,
        due::{Deck, Draw},
    },
    reviews::{
        calls::{ViewPause, ViewQueue},
        pace::Pace,
    },
    runtime::events::{Event, ModelState},
    store::refused::Refused,
};
use kibitz_review::id::GameId;
use leptos::prelude::*;

use crate::{
    backend, browser, follow::follow, memo::Memo, msg, parts::Missing, profiles, reactive::effect, unsaved,
    words::words,
};

const TOAST_MILLIS: u32 = 9000;

#[derive(Clone, Copy)]
pub struct Status {
    /// The games that are being reviewed or are waiting.
    pub queue: Memo<Vec<GameId>>,
    pub is_paused: Memo<bool>,
    pub pace: RwSignal<Pace>,
    pub engine_failure: RwSignal<Option<EngineFailure>>,
    pub storage_failure: RwSignal<Option<StorageFailure>>,
    pub toast: RwSignal<Option<Toast>>,
    /// Today's cards.
    pub deck: Memo<Option<Deck>>,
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
        let pause = follow(|| backend::is_awake().then_some(ViewPause {}));
        let deck = follow(move || {
            let (profile, selection) = (profiles::id(), profiles::selection());
            backend::is_awake().then_some(ViewDeck { profile, selection, draw: Draw::Nothing })
        })
        .expires(|deck| Some(deck.day_ends));
        let status = Status {
            queue: Memo::new(move |_| queue.value.get().unwrap_or_default()),
            is_paused: Memo::new(move |_| pause.value.get() == Some(true)),
            pace: RwSignal::default(),
            engine_failure: RwSignal::default(),
            storage_failure: RwSignal::default(),
            toast: RwSignal::default(),
            deck: Memo::new(move |_| deck.value.get()),
            digested: RwSignal::default(),
            model: RwSignal::default(),
        };
        provide_context(status);
        effect(move || status.pace.try_update(|pace| pace.count(status.queue.read().len())));
        let (is_unsaved, missing) = (RwSignal::new(false), StoredValue::new(None));
        unsaved::warn_while(move || is_unsaved.get());
        backend::on_event(move |event| match event {
            Event::Unsaved(is_so) => is_unsaved.set(*is_so),
            Event::PartMissing(is_so) => missing.set_value(is_so.then(Missing::new)),
            Event::Progressed(key, now) => {
                status.pace.write().hear(key, now.fraction(), browser::now() as u64)
            }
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

    /// Like [`Status::offer`], for an action that leaving the page takes away.
    pub fn offer_here(self, text: String, label: &'static str, action: impl Fn() + Send + Sync + 'static) {
        self.offer(text, label, action);
        let number = self.toast.read_untracked().as_ref().map(|toast| toast.number);
        let withdraw =
            move |_: &_| self.toast.update(|toast| drop(toast.take_if(|toast| Some(toast.number) == number)));
        gloo_events::EventListener::once(&window(), "hashchange", withdraw).forget();
    }

    fn show(self, text: String, action: Option<Offer>) {
        let number = backend::fresh_number();
        self.toast.set(Some(Toast { number, text, action }));
        let expire = move || self.toast.update(|toast| drop(toast.take_if(|toast| toast.number == number)));
        Timeout::new(TOAST_MILLIS, expire).forget();
    }
}
