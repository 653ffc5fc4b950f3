//! Drives the engine pool with the platform's engines.

use std::{
    cell::{Cell, Ref, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
};

use futures::channel::{
    mpsc::{self, UnboundedReceiver, UnboundedSender},
    oneshot,
};
use kibitz_review::{
    engine::{evaluation::Evaluation, job::Job},
    pool::{
        Pool,
        messages::{EngineId, Fault, Notice, Order},
    },
    tablebase::{Probe, Tablebase},
};

use super::{events::Event, outbox::Outbox, parts::Part};
use crate::platform::{Platform, engines::EngineFailure};

const TICK_MILLIS: u32 = 1000;

pub(crate) struct Engines {
    this: Weak<Engines>,
    platform: Platform,
    outbox: Outbox,
    pool: RefCell<Pool>,
    files: Cell<Files>,
    tables: Part<Probe>,
    are_tables_coming: Cell<bool>,
    has_failed: Cell<bool>,
    notices: UnboundedSender<Notice>,
    /// A separate channel, so that notices of urgent searches never wait while a run is saved.
    urgent_notices: UnboundedSender<Notice>,
    /// Brief searches are done in the order that they were given.
    askers: RefCell<VecDeque<oneshot::Sender<Vec<Evaluation>>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Files {
    Unchecked,
    Checking,
    Sound,
}

impl Engines {
    /// One receiver gets the notices about reviews, and the other those about urgent searches.
    pub fn new(
        platform: Platform,
        tables: Part<Probe>,
        outbox: Outbox,
    ) -> (Rc<Engines>, [UnboundedReceiver<Notice>; 2]) {
        let ((notices, of_reviews), (urgent_notices, of_searches)) = (mpsc::unbounded(), mpsc::unbounded());
        let engines = Rc::new_cyclic(|this| Engines {
            this: this.clone(),
            pool: RefCell::new(Pool::with_builds(platform.engines.count(), &platform.engines.builds())),
            platform,
            outbox,
            files: Cell::new(Files::Unchecked),
            tables,
            are_tables_coming: Cell::new(false),
            has_failed: Cell::new(false),
            notices,
            urgent_notices,
            askers: RefCell::default(),
        });
        (engines, [of_reviews, of_searches])
    }

    pub async fn keep_watch(self: Rc<Self>) {
        loop {
            self.platform.clock.sleep(TICK_MILLIS).await;
            if self.files.get() == Files::Sound {
                self.update(Pool::tick);
            }
        }
    }

    pub fn pool(&self) -> Ref<'_, Pool> {
        self.pool.borrow()
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.get()
    }

    /// Changes the pool, then does what it asks.
    pub fn update<T>(&self, change: impl FnOnce(&mut Pool) -> T) -> T {
        let result = change(&mut self.pool.borrow_mut());
        if self.pool().lacks_tablebase() && !self.are_tables_coming.replace(true) {
            self.load_tablebase();
        }
        let has_engines = self.pool().has_engines();
        match self.files.get() {
            Files::Sound => self.carry_out(),
            Files::Unchecked if has_engines => self.check_files(),
            Files::Unchecked | Files::Checking => {}
        }
        result
    }

    /// A brief search, with its result at each depth. If the engine has failed, it waits for the retry.
    pub async fn search(&self, job: Job) -> Vec<Evaluation> {
        let (sender, receiver) = oneshot::channel();
        self.askers.borrow_mut().push_back(sender);
        self.update(|pool| pool.search_briefly(job));
        receiver.await.unwrap_or_default()
    }

    /// It waits until the tables can be fetched.
    pub async fn tablebase(&self) -> Tablebase {
        Tablebase::new(self.tables.clone().await)
    }

    fn load_tablebase(&self) {
        let Some(engines) = self.this.upgrade() else { return };
        self.platform.clock.spawn(Box::pin(async move {
            let tablebase = engines.tablebase().await;
            engines.update(|pool| pool.set_tablebase(tablebase));
        }));
    }

    pub fn retry(&self) {
        self.files.set(Files::Unchecked);
        self.has_failed.set(false);
        self.update(Pool::resume);
    }

    fn fail(&self, failure: EngineFailure) {
        self.has_failed.set(true);
        self.outbox.tell(Event::EngineFailed(failure));
    }

    fn check_files(&self) {
        let Some(engines) = self.this.upgrade() else { return };
        self.files.set(Files::Checking);
        self.platform.clock.spawn(Box::pin(async move {
            match engines.platform.engines.check().await {
                Ok(()) => {
                    engines.files.set(Files::Sound);
                    engines.carry_out();
                }
                Err(failure) => {
                    engines.files.set(Files::Unchecked);
                    engines.pool.borrow_mut().halt();
                    engines.pool.borrow_mut().take_orders();
                    engines.fail(failure);
                }
            }
        }));
    }

    fn carry_out(&self) {
        let orders = self.pool.borrow_mut().take_orders();
        for order in orders {
            match order {
                Order::Spawn(id) => {
                    let engines = self.this.clone();
                    let listener = move |said| {
                        if let Some(engines) = engines.upgrade() {
                            engines.hear(id, said);
                        }
                    };
                    let build = self.pool().build();
                    self.platform.engines.start(id, build, Box::new(listener));
                }
                Order::Send(id, text) => self.platform.engines.send(id, &text),
                Order::Kill(id) => self.platform.engines.stop(id),
            }
        }
        let notices = self.pool.borrow_mut().take_notices();
        for notice in notices {
            match notice {
                Notice::Halted(fault) => self.fail(EngineFailure::Repeated(fault)),
                Notice::Deepened(..) | Notice::Answered(..) => {
                    drop(self.urgent_notices.unbounded_send(notice))
                }
                Notice::ErrandDone(depths) => {
                    drop(self.askers.borrow_mut().pop_front().map(|asker| asker.send(depths)))
                }
                notice => drop(self.notices.unbounded_send(notice)),
            }
        }
    }

    fn hear(&self, id: EngineId, said: Result<String, Fault>) {
        match said {
            Ok(text) => self.update(|pool| pool.receive(id, &text)),
            Err(fault) => self.update(|pool| pool.fail(id, fault)),
        }
    }
}
