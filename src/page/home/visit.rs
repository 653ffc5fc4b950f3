//! When the user was last here. It is kept only once there are games.

use gloo_events::EventListener;
use kibitz_app::screens::visit::Visit;
use leptos::prelude::document;

use crate::{browser, settings::storage};

/// The splash reads it too.
const STORAGE_KEY: &str = "kibitz.visit";

fn stored() -> Option<Visit> {
    serde_json::from_str(&storage()?.get_item(STORAGE_KEY).ok()??).ok()
}

fn store(visit: Visit) -> Option<()> {
    storage()?.set_item(STORAGE_KEY, &serde_json::to_string(&visit).ok()?).ok()
}

pub fn has_games() -> bool {
    stored().is_some()
}

pub fn set_has_games(has_games: bool) {
    match has_games {
        true => store(stored().unwrap_or(Visit { previous: 0, latest: browser::now() as u64 })),
        false => storage().and_then(|storage| storage.remove_item(STORAGE_KEY).ok()),
    };
}

/// In milliseconds since 1970.
pub fn previous() -> u64 {
    stored().map_or(0, |visit| visit.previous)
}

/// Leaving never begins a visit, however long this one has lasted.
pub fn keep_noting() {
    let note = || {
        let (visit, now) = (stored()?, browser::now() as u64);
        store(if document().hidden() { Visit { latest: now, ..visit } } else { visit.at(now) })
    };
    stored().and_then(|visit| store(visit.at(browser::now() as u64)));
    EventListener::new(&document(), "visibilitychange", move |_| _ = note()).forget();
}
