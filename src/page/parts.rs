//! The parts of the app that could not be fetched. Each is asked for again until it comes, and a banner says so meanwhile.

use gloo_timers::future::TimeoutFuture;
use kibitz_app::runtime::parts::PART_RETRY_MILLIS;
use leptos::prelude::*;

thread_local! {
    static MISSING: ArcRwSignal<usize> = ArcRwSignal::new(0);
}

/// Counts as one missing part for as long as it lives.
pub struct Missing(ArcRwSignal<usize>);

impl Missing {
    pub fn new() -> Missing {
        let count = MISSING.with(ArcRwSignal::clone);
        *count.write() += 1;
        Missing(count)
    }
}

impl Drop for Missing {
    fn drop(&mut self) {
        *self.0.write() -= 1;
    }
}

/// Reads reactively.
pub fn is_any_missing() -> bool {
    MISSING.with(ArcRwSignal::get) > 0
}

/// `None` once the part is no longer wanted.
pub async fn wait_for<T>(fetch: impl AsyncFn() -> Option<T>, is_wanted: impl Fn() -> bool) -> Option<T> {
    let mut missing = None;
    while is_wanted() {
        if let Some(part) = fetch().await {
            return Some(part);
        }
        missing.get_or_insert_with(Missing::new);
        TimeoutFuture::new(PART_RETRY_MILLIS).await;
    }
    None
}
