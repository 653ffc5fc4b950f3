//! The opening book, which is fetched on first use.

use std::{cell::Cell, rc::Rc};

use futures::{FutureExt, future::select};
use kibitz_chess::book::Book;

use super::{changes::Changes, events::Event, outbox::Outbox, parts::Part};
use crate::platform::{Clock, database::Table};

/// A review waits so long for the book, and then goes on without it.
const PATIENCE_MILLIS: u32 = 1500;
/// The book is in no table. Its coming is told as a change of this key, so that views can follow it.
const NOTICE: &str = "book";

pub(crate) struct LateBook {
    book: Part<Rc<Book>>,
    clock: Rc<dyn Clock>,
    outbox: Outbox,
    has_waited: Cell<bool>,
}

pub(crate) fn has_come(changes: &Changes) -> bool {
    changes.touch(Table::Digests, NOTICE, "")
}

impl LateBook {
    pub fn new(book: Part<Rc<Book>>, clock: Rc<dyn Clock>, outbox: Outbox) -> LateBook {
        LateBook { book, clock, outbox, has_waited: Cell::new(false) }
    }

    pub async fn get(&self) -> Rc<Book> {
        self.book.clone().await
    }

    /// For a view that can do without. It is told when the book [`has_come`].
    pub async fn soon(&self) -> Option<Rc<Book>> {
        if !self.has_waited.replace(true) {
            select(self.book.clone(), self.clock.sleep(PATIENCE_MILLIS)).await;
            let outbox = self.outbox.clone();
            let tell =
                move |_| outbox.tell(Event::Changed(Changes::of([(Table::Digests, NOTICE.to_owned())])));
            self.clock.spawn(self.book.clone().map(tell).boxed_local());
        }
        self.book.peek().cloned()
    }
}
