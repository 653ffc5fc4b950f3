//! Waiting for the code that is fetched on first use. Calls that need it go on, in order, once it has come.

use std::{cell::Cell, rc::Rc};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, Shared},
};
use kibitz_core::tablebase::Probe;

use crate::{
    events::Event,
    outbox::Outbox,
    platform::{Decoder, Parts, Platform, Router},
};

/// How long to wait before asking again for a part that did not come.
pub const PART_RETRY_MILLIS: u32 = 2000;

/// Nothing is fetched until it is first awaited.
pub(crate) type Part<T> = Shared<LocalBoxFuture<'static, T>>;

pub(crate) fn all(platform: &Platform, outbox: &Outbox) -> (Part<Router>, Part<Decoder>, Part<Probe>) {
    let missing = Rc::default();
    (
        part(platform, outbox, &missing, |parts| parts.router()),
        part(platform, outbox, &missing, |parts| parts.decoder()),
        part(platform, outbox, &missing, |parts| parts.tables()),
    )
}

fn part<T: Clone + 'static>(
    platform: &Platform,
    outbox: &Outbox,
    missing: &Rc<Cell<i32>>,
    fetch: fn(&dyn Parts) -> LocalBoxFuture<'static, Option<T>>,
) -> Part<T> {
    let (Platform { parts, clock, .. }, outbox, missing) =
        (platform.clone(), outbox.clone(), missing.clone());
    let count = move |change: i32| {
        missing.set(missing.get() + change);
        outbox.tell(Event::PartMissing(missing.get() > 0));
    };
    let wait = async move {
        if let Some(part) = fetch(&*parts).await {
            return part;
        }
        count(1);
        loop {
            clock.sleep(PART_RETRY_MILLIS).await;
            if let Some(part) = fetch(&*parts).await {
                count(-1);
                return part;
            }
        }
    };
    wait.boxed_local().shared()
}
