//! Stockfish, in workers of its own.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::future::LocalBoxFuture;
use gloo_events::{EventListener, EventListenerOptions};
use kibitz_app::{
    events::EngineFailure,
    platform::{Engines, Listener},
};
use kibitz_core::pool::{EngineId, Fault};
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, MessageEvent, Worker};

use crate::engine_files;

pub struct Workers {
    count: usize,
    running: RefCell<BTreeMap<EngineId, (Worker, [EventListener; 2])>>,
}

impl Workers {
    pub fn new(count: usize) -> Workers {
        Workers { count, running: RefCell::default() }
    }
}

impl Engines for Workers {
    fn count(&self) -> usize {
        self.count
    }

    fn check(&self) -> LocalBoxFuture<'static, Result<(), EngineFailure>> {
        Box::pin(engine_files::check())
    }

    fn start(&self, id: EngineId, listener: Listener) {
        let Ok(worker) = Worker::new(engine_files::SCRIPT) else { return };
        let listener = Rc::new(listener);
        let hear = listener.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                hear(Ok(text));
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Left alone, it would rise to the page as a crash of the app.
            event.prevent_default();
            listener(Err(event
                .dyn_ref::<ErrorEvent>()
                .map_or(Fault::NoStart, |error| Fault::Crashed(error.message()))));
        });
        self.running.borrow_mut().insert(id, (worker, [on_message, on_error]));
    }

    fn send(&self, id: EngineId, command: &str) {
        let _ = self.running.borrow().get(&id).map(|(worker, _)| worker.post_message(&command.into()));
    }

    fn stop(&self, id: EngineId) {
        if let Some((worker, _)) = self.running.borrow_mut().remove(&id) {
            worker.terminate();
        }
    }
}
