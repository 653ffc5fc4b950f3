//! Waiting for the code that is fetched on first use. Calls that need it go on, in order, once it has come.

use std::{cell::Cell, rc::Rc};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, Shared},
};

use super::{events::Event, outbox::Outbox};
use crate::platform::Clock;

/// How long to wait before asking again for a part that did not come.
pub const PART_RETRY_MILLIS: u32 = 2000;

/// Nothing is fetched until it is first awaited.
pub(crate) type Part<T> = Shared<LocalBoxFuture<'static, T>>;

#[derive(Clone)]
pub(crate) struct Fetcher {
    clock: Rc<dyn Clock>,
    outbox: Outbox,
    /// How many parts have failed to come.
    missing: Rc<Cell<i32>>,
}

impl Fetcher {
    pub fn new(clock: Rc<dyn Clock>, outbox: Outbox) -> Fetcher {
        Fetcher { clock, outbox, missing: Rc::default() }
    }

    pub fn part<T: Clone + 'static>(
        &self,
        fetch: impl Fn() -> LocalBoxFuture<'static, Option<T>> + 'static,
    ) -> Part<T> {
        let Fetcher { clock, outbox, missing } = self.clone();
        let count = move |change: i32| {
            missing.set(missing.get() + change);
            outbox.tell(Event::PartMissing(missing.get() > 0));
        };
        let wait = async move {
            if let Some(part) = fetch().await {
                return part;
            }
            count(1);
            loop {
                clock.sleep(PART_RETRY_MILLIS).await;
                if let Some(part) = fetch().await {
                    count(-1);
                    return part;
                }
            }
        };
        wait.boxed_local().shared()
    }
}
