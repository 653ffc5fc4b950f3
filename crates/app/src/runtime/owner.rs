//! Work that only one tab may do at a time.

use std::{cell::Cell, pin::pin, rc::Rc};

use futures::future::{Either, select};

use super::outbox::{News, Outbox};
use crate::platform::{Clock, tabs::Held};

const BEAT_MILLIS: u32 = 1000;
/// A job's owner that misses this many heartbeats is taken as frozen. Beats are counted rather than timed,
/// since the clock runs on while a device sleeps.
const MOST_MISSED: u32 = 5;

pub(crate) struct Job {
    name: &'static str,
    outbox: Outbox,
    clock: Rc<dyn Clock>,
    is_in_view: Rc<Cell<bool>>,
    missed: Cell<u32>,
}

impl Job {
    pub fn new(name: &'static str, outbox: Outbox, clock: Rc<dyn Clock>, is_in_view: Rc<Cell<bool>>) -> Job {
        Job { name, outbox, clock, is_in_view, missed: Cell::new(0) }
    }

    pub fn hear_alive(&self, name: &str) {
        if name == self.name {
            self.missed.set(0);
        }
    }

    /// Does `work` once this tab owns the job, until it is done or another tab takes over.
    ///
    /// A tab that is not `able` lets another take over, and takes over from none.
    pub async fn own(&self, is_able: impl Fn() -> bool, work: impl Future<Output = ()>) {
        let held = self.acquire(&is_able).await;
        let beat = async {
            loop {
                if is_able() {
                    self.outbox.broadcast(&News::Alive(self.name.to_owned()));
                }
                self.clock.sleep(BEAT_MILLIS).await;
            }
        };
        select(held, select(pin!(beat), pin!(work))).await;
    }

    async fn acquire(&self, is_able: &impl Fn() -> bool) -> Held {
        self.missed.set(0);
        let owner_freezes = async {
            while self.missed.get() < MOST_MISSED || !self.is_in_view.get() || !is_able() {
                self.clock.sleep(BEAT_MILLIS).await;
                self.missed.set(self.missed.get().saturating_add(1));
            }
        };
        match select(self.outbox.tabs.lock(self.name, false), pin!(owner_freezes)).await {
            Either::Left((held, _)) => held,
            Either::Right(((), waiting)) => {
                drop(waiting);
                self.outbox.tabs.lock(self.name, true).await
            }
        }
    }
}
