//! A value that is derived from signals, and worked out again only when they change.
//!
//! Leptos's own memo can leave an effect stale. Take one that reads `is_start` and then `at`, from which
//! `is_start` is derived. When `at` changes and `is_start` does not, Leptos updates `at` while it checks
//! `is_start`, tells the effect nothing, and then finds both unchanged. This memo also tells its readers itself.

#![expect(clippy::disallowed_types, reason = "this is the one place for Leptos's memo")]

use std::panic::Location;

use leptos::prelude::{DefinedAt, Get, IsDisposed, Notify, ReadUntracked, Signal, Track, Trigger};

type Plain<T> = leptos::prelude::Memo<T>;

pub struct Memo<T: Send + Sync + 'static> {
    value: Plain<T>,
    changed: Trigger,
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
        let changed = Trigger::new();
        let value = Plain::new_owning(move |last: Option<T>| {
            let new = derive(last.as_ref());
            let is_changed = last.as_ref().is_none_or(|last| differ(last, &new));
            if is_changed && last.is_some() {
                changed.notify();
            }
            (new, is_changed)
        });
        Memo { value, changed }
    }
}

type Derive<T> = dyn Fn(Option<&T>) -> T + Send + Sync;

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
        self.changed.is_disposed()
    }
}

impl<T: Send + Sync + 'static> Track for Memo<T> {
    fn track(&self) {
        // Brought up to date first, or a reader would be told of the very value that it is reading.
        drop(self.value.try_read_untracked());
        self.value.track();
        self.changed.track();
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
