//! The page. It draws what the worker sends, and sends the worker what the user asks for.

pub mod accounts;
pub mod analysis;
mod backend;
mod browser;
pub mod course;
mod editing;
mod filters;
mod follow;
mod glimpse;
pub mod home;
pub mod homework;
pub mod human;
pub mod import;
pub mod insights;
mod keys;
mod language;
pub mod library;
mod live;
mod memo;
mod method;
mod msg;
pub mod openings;
mod opponents;
mod parts;
mod platform;
mod play;
mod playback;
pub mod practice;
pub mod preferences;
mod profiles;
mod ratings;
mod reactive;
pub mod repertoire;
mod review;
mod route;
mod scoresheet;
mod settings;
pub mod shell;
mod sound;
mod status;
pub mod study;
pub mod train;
mod unsaved;
mod voice;
pub mod widgets;
mod words;
mod worker;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

fn main() {
    kibitz_web::report_panics();
    // The browser compiles each function on its first call, so start-up in one piece would freeze a slow phone.
    wasm_bindgen_futures::spawn_local(async {
        language::catch_up().await;
        TimeoutFuture::new(0).await;
        untrack(words::words).get(msg::START_TITLE);
        TimeoutFuture::new(0).await;
        let has_started = RwSignal::new(false);
        mount_to_body(move || view! { <shell::App has_started /> });
        TimeoutFuture::new(0).await;
        if let Some(splash) = document().get_element_by_id("splash") {
            splash.remove();
        }
        has_started.set(true);
    });
}
