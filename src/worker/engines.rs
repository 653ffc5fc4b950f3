//! Stockfish, in workers of its own.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::future::LocalBoxFuture;
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Array;
use kibitz_app::platform::engines::{EngineFailure, Engines, Listener};
use kibitz_review::{
    engine::build::Build,
    pool::messages::{EngineId, Fault},
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    ErrorEvent, Event, MessageChannel, MessageEvent, MessagePort, Worker, WorkerOptions, WorkerType,
};

use crate::{device, engine_files};

pub struct Workers {
    is_ios: bool,
    /// Where to ask for an engine that needs shared memory, if this page has none.
    frame: Option<MessagePort>,
    running: RefCell<BTreeMap<EngineId, Engine>>,
}

enum Engine {
    Own {
        worker: Worker,
        _listeners: [EventListener; 2],
    },
    /// On its port `null` means the end, whichever side says it.
    InFrame {
        port: MessagePort,
        _listener: EventListener,
    },
}

impl Workers {
    pub fn new(is_ios: bool, frame: Option<MessagePort>) -> Workers {
        Workers { is_ios, frame, running: RefCell::default() }
    }
}

fn text_of(message: &Event) -> Option<String> {
    message.unchecked_ref::<MessageEvent>().data().as_string()
}

fn script_of(build: Build) -> String {
    format!("{}.js", build.file_stem())
}

impl Engine {
    fn own(id: EngineId, build: Build, listener: Listener) -> Result<Engine, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&script_of(build));
        // Give each worker its own URL. When several start together from one URL, WebKit routes only one
        // through the service worker.
        let address = |script: &str| format!("{script}?{}", id.number());
        let worker = match build {
            Build::Lite => Worker::new(&address(engine_files::SCRIPT))?,
            _ => Worker::new_with_options(&address(engine_files::HOST), &options)?,
        };
        let listener = Rc::new(listener);
        let hear = listener.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            text_of(event).into_iter().for_each(|text| hear(Ok(text)));
        });
        let options = EventListenerOptions::enable_prevent_default();
        // Left alone, an error would rise to the page as a crash of the app, even one that comes after the engine is stopped.
        EventListener::new_with_options(&worker, "error", options, Event::prevent_default).forget();
        let on_error = EventListener::new(&worker, "error", move |event| {
            listener(Err(event
                .dyn_ref::<ErrorEvent>()
                .map_or(Fault::NoStart, |error| Fault::Crashed(error.message()))));
        });
        Ok(Engine::Own { worker, _listeners: [on_message, on_error] })
    }

    fn in_frame(frame: &MessagePort, build: Build, listener: Listener) -> Result<Engine, JsValue> {
        let channel = MessageChannel::new()?;
        frame.post_message_with_transferable(&script_of(build).into(), &Array::of1(&channel.port2()))?;
        let port = channel.port1();
        let on_message =
            EventListener::new(&port, "message", move |event| listener(text_of(event).ok_or(Fault::NoStart)));
        port.start();
        Ok(Engine::InFrame { port, _listener: on_message })
    }
}

impl Engines for Workers {
    fn count(&self) -> usize {
        device::pool_size(self.is_ios)
    }

    fn builds(&self) -> Vec<Build> {
        // iOS kills a page whose shared memory does not fit, so there it cannot even be tried.
        let may_share = (device::can_share_memory() || self.frame.is_some()) && !self.is_ios;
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
        let engine = match self.frame.as_ref().filter(|_| build != Build::Lite) {
            Some(frame) => Engine::in_frame(frame, build, listener),
            None => Engine::own(id, build, listener),
        };
        self.running.borrow_mut().extend(engine.map(|engine| (id, engine)));
    }

    fn send(&self, id: EngineId, command: &str) {
        let _ = self.running.borrow().get(&id).map(|engine| match engine {
            Engine::Own { worker, .. } => worker.post_message(&command.into()),
            Engine::InFrame { port, .. } => port.post_message(&command.into()),
        });
    }

    fn stop(&self, id: EngineId) {
        match self.running.borrow_mut().remove(&id) {
            Some(Engine::Own { worker, .. }) => worker.terminate(),
            Some(Engine::InFrame { port, .. }) => _ = port.post_message(&JsValue::NULL),
            None => {}
        }
    }
}
