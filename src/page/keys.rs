//! Shortcuts that work wherever the focus is.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// Whether a key press belongs to the browser, a form field or a dialog.
fn is_taken(event: &ev::KeyboardEvent) -> bool {
    let within = |element: Element| {
        element.closest("input:not([type=checkbox]), textarea, select, dialog").ok().flatten()
    };
    event.alt_key()
        || event.ctrl_key()
        || event.meta_key()
        || event.target().and_then(|target| target.dyn_into().ok()).and_then(within).is_some()
}

/// For as long as the calling component lives. `handle` says whether the key was its own.
pub fn on_key(handle: impl Fn(&str) -> bool + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        if !is_taken(&event) && untrack(|| handle(&event.key())) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}
