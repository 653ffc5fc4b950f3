//! Drives the core's pool with Stockfish workers.

use std::{
    cell::{Cell, Ref, RefCell},
    collections::{BTreeMap, VecDeque},
};

use futures::channel::{
    mpsc::{self, UnboundedReceiver, UnboundedSender},
    oneshot,
};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use kibitz_core::{
    engine::{Evaluation, Job},
    pool::{EngineId, Fault, Notice, Order, Pool},
};
use kibitz_web::events::{EngineFailure, Event};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ErrorEvent, MessageEvent, Worker};

use crate::{engine_files, outbox::Outbox};

pub struct Engines {
    pool: RefCell<Pool>,
    workers: RefCell<BTreeMap<EngineId, EngineWorker>>,
    files: Cell<Files>,
    notices: UnboundedSender<Notice>,
    /// Apart, so that they never wait while a run is saved.
    urgent_notices: UnboundedSender<Notice>,
    /// Errands are done in the order that they were given.
    errands: RefCell<VecDeque<oneshot::Sender<Vec<Evaluation>>>>,
    outbox: Outbox,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Files {
    Unchecked,
    Checking,
    Sound,
}

struct EngineWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for EngineWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Engines {
    /// One receiver gets the notices about reviews, and the other those about urgent searches.
    pub fn new(size: usize, outbox: Outbox) -> (Engines, [UnboundedReceiver<Notice>; 2]) {
        let ((notices, of_reviews), (urgent_notices, of_searches)) = (mpsc::unbounded(), mpsc::unbounded());
        let pool = RefCell::new(Pool::new(size));
        (
            Engines {
                pool,
                workers: RefCell::default(),
                files: Cell::new(Files::Unchecked),
                notices,
                urgent_notices,
                errands: RefCell::default(),
                outbox,
            },
            [of_reviews, of_searches],
        )
    }

    pub fn keep_watch(&'static self) {
        let tick = move || {
            if self.files.get() == Files::Sound {
                self.update(Pool::tick);
            }
        };
        Interval::new(1000, tick).forget();
    }

    pub fn pool(&self) -> Ref<'_, Pool> {
        self.pool.borrow()
    }

    /// Changes the pool, then does what it asks.
    pub fn update<T>(&'static self, change: impl FnOnce(&mut Pool) -> T) -> T {
        let result = change(&mut self.pool.borrow_mut());
        let has_engines = self.pool().has_engines();
        match self.files.get() {
            Files::Sound => self.carry_out(),
            Files::Unchecked if has_engines => self.check_files(),
            Files::Unchecked | Files::Checking => {}
        }
        result
    }

    /// A brief search, with its result at each depth. If the engine has failed, it waits for the retry.
    pub async fn search(&'static self, job: Job) -> Vec<Evaluation> {
        let (sender, receiver) = oneshot::channel();
        self.errands.borrow_mut().push_back(sender);
        self.update(|pool| pool.run_errand(job));
        receiver.await.unwrap_or_default()
    }

    pub fn retry(&'static self) {
        self.files.set(Files::Unchecked);
        self.update(Pool::resume);
    }

    fn check_files(&'static self) {
        self.files.set(Files::Checking);
        spawn_local(async move {
            match engine_files::check().await {
                Ok(()) => {
                    self.files.set(Files::Sound);
                    self.carry_out();
                }
                Err(failure) => {
                    self.files.set(Files::Unchecked);
                    let mut pool = self.pool.borrow_mut();
                    pool.halt();
                    pool.take_orders();
                    self.outbox.tell(Event::EngineFailed(failure));
                }
            }
        });
    }

    fn carry_out(&'static self) {
        let orders = self.pool.borrow_mut().take_orders();
        for order in orders {
            // A worker that cannot be made or reached stays silent, which the pool notices.
            match order {
                Order::Spawn(id) => {
                    self.workers.borrow_mut().extend(self.spawn(id).map(|worker| (id, worker)))
                }
                Order::Send(id, text) => {
                    let _ =
                        self.workers.borrow().get(&id).map(|engine| engine.worker.post_message(&text.into()));
                }
                Order::Kill(id) => drop(self.workers.borrow_mut().remove(&id)),
            }
        }
        let notices = self.pool.borrow_mut().take_notices();
        for notice in notices {
            match notice {
                Notice::Halted(fault) => {
                    self.outbox.tell(Event::EngineFailed(EngineFailure::Repeated(fault)))
                }
                Notice::Deepened(..) | Notice::Answered(..) => {
                    drop(self.urgent_notices.unbounded_send(notice))
                }
                Notice::ErrandDone(depths) => {
                    drop(self.errands.borrow_mut().pop_front().map(|asker| asker.send(depths)))
                }
                notice => drop(self.notices.unbounded_send(notice)),
            }
        }
    }

    fn spawn(&'static self, id: EngineId) -> Option<EngineWorker> {
        let worker = Worker::new(engine_files::SCRIPT).ok()?;
        let on_message = EventListener::new(&worker, "message", move |event| {
            if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                self.update(|pool| pool.receive(id, &text));
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Left alone, it would rise to the page as a crash of the app.
            event.prevent_default();
            let fault =
                event.dyn_ref::<ErrorEvent>().map_or(Fault::NoStart, |error| Fault::Crashed(error.message()));
            self.update(|pool| pool.fail(id, fault));
        });
        Some(EngineWorker { worker, _listeners: [on_message, on_error] })
    }
}
