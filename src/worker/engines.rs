//! Stockfish, in workers of its own.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::future::LocalBoxFuture;
use gloo_events::{EventListener, EventListenerOptions};
use kibitz_app::{
    events::EngineFailure,
    platform::{Engines, Listener},
};
use kibitz_core::{
    engine::Build,
    pool::{EngineId, Fault},
};
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{device, engine_files};

pub struct Workers {
    is_ios: bool,
    running: RefCell<BTreeMap<EngineId, (Worker, [EventListener; 2])>>,
}

impl Workers {
    pub fn new(is_ios: bool) -> Workers {
        Workers { is_ios, running: RefCell::default() }
    }
}

impl Engines for Workers {
    fn count(&self) -> usize {
        device::pool_size(self.is_ios)
    }

    fn builds(&self) -> Vec<Build> {
        // iOS ends a page whose shared memory it cannot find room for, and no trial survives that.
        let may_share = device::is_isolated() && !self.is_ios;
        let runs = |build: &Build| match build {
            Build::Lite => true,
            Build::RelaxedSimd => may_share && device::has_relaxed_simd(),
            _ => may_share,
        };
        Build::ALL.into_iter().filter(runs).collect()
    }

    fn check(&self) -> LocalBoxFuture<'static, Result<(), EngineFailure>> {
        Box::pin(engine_files::check())
    }

    fn start(&self, id: EngineId, build: Build, listener: Listener) {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&format!("{}.js", build.file_stem()));
        let worker = match build {
            Build::Lite => Worker::new(engine_files::SCRIPT),
            _ => Worker::new_with_options(engine_files::HOST, &options),
        };
        let Ok(worker) = worker else { return };
        let listener = Rc::new(listener);
        let hear = listener.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                hear(Ok(text));
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        // Left alone, an error would rise to the page as a crash of the app, even one that comes after the engine is stopped.
        EventListener::new_with_options(&worker, "error", options, web_sys::Event::prevent_default).forget();
        let on_error = EventListener::new(&worker, "error", move |event| {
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
