//! A value that is derived from signals, and worked out again only when they change.
//!
//! Leptos's own memo can leave an effect stale. Take one that reads `is_start` and then `at`, from which
//! `is_start` is derived. When `at` changes and `is_start` does not, Leptos updates `at` while it checks
//! `is_start`, tells the effect nothing, and then finds both unchanged. So here effects follow a memo
//! through a relay that no other memo reads, and that only the effect's own check brings up to date.

#![expect(clippy::disallowed_types, reason = "this is the one place for Leptos's memo")]

use std::{cell::Cell, panic::Location};

use leptos::prelude::{DefinedAt, Get, IsDisposed, Read, ReadUntracked, Signal, Track};

type Plain<T> = leptos::prelude::Memo<T>;

thread_local! {
    /// Whether it is a memo that is reading.
    static IS_DERIVING: Cell<bool> = const { Cell::new(false) };
}

pub struct Memo<T: Send + Sync + 'static> {
    value: Plain<T>,
    relay: Plain<()>,
}

impl<T: Send + Sync + 'static> Memo<T> {
    /// `derive` is given the last value.
    pub fn new(derive: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq,
    {
        Memo::boxed(Box::new(derive), |last, new| last != new)
    }

    /// For a value that is dear to compare, and so counts as changed each time.
    pub fn uncompared(derive: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
        Memo::boxed(Box::new(move |_| derive()), |_, _| true)
    }

    /// Not generic in the closure, so that the download holds this once for each type.
    fn boxed(derive: Box<Derive<T>>, differ: fn(&T, &T) -> bool) -> Memo<T> {
        let value = Plain::new_owning(move |last: Option<T>| {
            let was_deriving = IS_DERIVING.replace(true);
            let new = derive(last.as_ref());
            IS_DERIVING.set(was_deriving);
            let is_changed = last.as_ref().is_none_or(|last| differ(last, &new));
            (new, is_changed)
        });
        Memo { value, relay: relay(Box::new(move || drop(value.try_read()))) }
    }
}

type Derive<T> = dyn Fn(Option<&T>) -> T + Send + Sync;

/// It counts as changed whenever what it `reads` has.
fn relay(reads: Box<dyn Fn() + Send + Sync>) -> Plain<()> {
    Plain::new_owning(move |_| {
        reads();
        ((), true)
    })
}

impl<T: Send + Sync + 'static> Clone for Memo<T> {
    fn clone(&self) -> Memo<T> {
        *self
    }
}

impl<T: Send + Sync + 'static> Copy for Memo<T> {}

impl<T: Send + Sync + 'static> DefinedAt for Memo<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.value.defined_at()
    }
}

impl<T: Send + Sync + 'static> IsDisposed for Memo<T> {
    fn is_disposed(&self) -> bool {
        self.value.try_read_untracked().is_none()
    }
}

impl<T: Send + Sync + 'static> Track for Memo<T> {
    fn track(&self) {
        if IS_DERIVING.get() { self.value.track() } else { drop(self.relay.try_read()) }
    }
}

impl<T: Send + Sync + 'static> ReadUntracked for Memo<T> {
    type Value = <Plain<T> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.value.try_read_untracked()
    }
}

impl<T: Clone + Send + Sync + 'static> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Signal<T> {
        Signal::derive(move || memo.get())
    }
}
