use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use kibitz_app::platform::Clock;

/// A worker's timers run on while its tab is hidden.
pub struct Timers;

impl Clock for Timers {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn sleep(&self, millis: u32) -> LocalBoxFuture<'static, ()> {
        Box::pin(TimeoutFuture::new(millis))
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        wasm_bindgen_futures::spawn_local(task);
    }
}
