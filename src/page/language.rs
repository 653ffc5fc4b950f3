//! The language that the page speaks. Any but English is fetched when it is first wanted, and so is the English that the start page does without.

use std::cell::Cell;

use kibitz_words::language::Language;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::Response;

use crate::{parts, reactive::effect, settings};

thread_local! {
    static SPOKEN: ArcRwSignal<Language> = ArcRwSignal::default();
    static WANTS_ALL: Cell<bool> = const { Cell::new(false) };
}

async fn load(language: Language) -> Option<()> {
    let release = document().body()?.get_attribute("data-release")?;
    let reply = window().fetch_with_str(&format!("{release}/words-{language}.txt")).await.ok()?;
    let text = Some(reply.unchecked_into::<Response>()).filter(Response::ok)?.text().ok()?.await.ok()?;
    language.load(&text.as_string()?);
    Some(())
}

/// Reads reactively.
pub fn spoken() -> Language {
    SPOKEN.with(ArcRwSignal::get)
}

/// Takes up the language of the settings. `None` if it cannot be fetched.
pub async fn catch_up() -> Option<()> {
    let wanted = untrack(settings::language);
    if !wanted.is_loaded() || WANTS_ALL.get() && !wanted.is_whole() {
        load(wanted).await?;
    }
    if untrack(|| wanted == settings::language() && wanted != spoken()) {
        SPOKEN.with(|spoken| spoken.set(wanted));
    }
    Some(())
}

/// For the pages that are fetched on first use.
pub async fn load_all() -> Option<()> {
    WANTS_ALL.set(true);
    let spoken = untrack(spoken);
    if spoken.is_whole() { Some(()) } else { load(spoken).await }
}

pub fn follow_settings() {
    effect(|| {
        settings::language();
        spawn_local(async { _ = parts::wait_for(catch_up, || true).await });
        Some(())
    });
    effect(|| document().document_element()?.set_attribute("lang", spoken().tag()).ok());
}
