//! Runs live analysis on the pool, and passes its news on at a pace that the page can draw.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures::{StreamExt, channel::mpsc::UnboundedReceiver};
use kibitz_review::{
    engine::evaluation::Evaluation,
    live::{Change, Live, Request},
    pool::messages::{Notice, Ticket},
};

use crate::{
    platform::Clock,
    runtime::{engines::Engines, events::Event, outbox::Outbox},
};

const MILLIS_BETWEEN_UPDATES: u32 = 120;

pub(crate) struct LiveAnalysis {
    engines: Rc<Engines>,
    clock: Rc<dyn Clock>,
    outbox: Outbox,
    live: RefCell<Live>,
    /// The number of the page's latest request.
    number: Cell<u32>,
    is_update_due: Cell<bool>,
}

impl LiveAnalysis {
    pub fn new(engines: Rc<Engines>, clock: Rc<dyn Clock>, outbox: Outbox) -> LiveAnalysis {
        LiveAnalysis {
            engines,
            clock,
            outbox,
            live: RefCell::default(),
            number: Cell::new(0),
            is_update_due: Cell::new(false),
        }
    }

    pub fn analyse(&self, number: u32, request: Option<Request>) {
        // A page that is closing must not stop the search of the one that has replaced it.
        if request.is_some() || number == self.number.get() {
            self.number.set(number);
            let change = self.live.borrow_mut().request(request);
            self.carry_out(change);
            self.tell();
        }
    }

    pub async fn follow(self: Rc<Self>, mut notices: UnboundedReceiver<Notice>) {
        while let Some(notice) = notices.next().await {
            match notice {
                Notice::Deepened(ticket, evaluation) => self.record(ticket, evaluation, false),
                Notice::Answered(ticket, found) => {
                    found.into_iter().for_each(|last| self.record(ticket, last, true))
                }
                _ => {}
            }
        }
    }

    fn record(self: &Rc<Self>, ticket: Ticket, evaluation: Evaluation, is_last: bool) {
        let change = self.live.borrow_mut().record(ticket, evaluation, is_last);
        self.carry_out(change);
        if !self.is_update_due.replace(true) {
            let (live, pause) = (self.clone(), self.clock.sleep(MILLIS_BETWEEN_UPDATES));
            self.clock.spawn(Box::pin(async move {
                pause.await;
                live.is_update_due.set(false);
                live.tell();
            }));
        }
    }

    fn carry_out(&self, change: Change) {
        if let Change::Replace(search) = change {
            self.engines.update(|pool| pool.search(search));
        }
    }

    fn tell(&self) {
        self.outbox.tell(Event::Live(self.number.get(), Box::new(self.live.borrow().view())));
    }
}
