//! Shortcuts that work wherever the focus is. What opened last hears a key first, so Escape closes one thing at a time.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

type Handler = Rc<dyn Fn(&str) -> bool>;

thread_local! {
    static HANDLERS: RefCell<BTreeMap<u32, Handler>> = {
        let _ = window_event_listener(ev::keydown, hear);
        RefCell::default()
    };
}

/// Whether a key press belongs to the browser, a form field or a dialog.
fn is_taken(event: &ev::KeyboardEvent) -> bool {
    let key = event.key();
    let takers = match key.starts_with("Arrow") || key == "Home" || key == "End" {
        true => "input:not([type=checkbox]), textarea, select, dialog",
        false => "input:not([type=checkbox], [type=range]), textarea, select, dialog",
    };
    let within = |element: Element| element.closest(takers).ok().flatten();
    event.alt_key()
        || event.ctrl_key()
        || event.meta_key()
        || event.target().and_then(|target| target.dyn_into().ok()).and_then(within).is_some()
}

fn hear(event: ev::KeyboardEvent) {
    let handlers: Vec<Handler> = HANDLERS.with_borrow(|all| all.values().rev().cloned().collect());
    if !is_taken(&event) && handlers.iter().any(|handle| untrack(|| handle(&event.key()))) {
        event.prevent_default();
    }
}

/// For as long as the calling component lives. `handle` says whether the key was its own.
pub fn on_key(handle: impl Fn(&str) -> bool + 'static) {
    let number = HANDLERS.with_borrow_mut(|all| {
        let number = all.last_key_value().map_or(0, |(last, _)| last + 1);
        all.insert(number, Rc::new(handle));
        number
    });
    on_cleanup(move || drop(HANDLERS.with_borrow_mut(|all| all.remove(&number))));
}

pub fn on_escape(close: impl Fn() + 'static) {
    on_key(move |key| (key == "Escape").then(&close).is_some());
}

/// Gives the focus to the first element that `selector` finds.
pub fn focus(selector: &str) -> Option<()> {
    document().query_selector(selector).ok()??.dyn_into::<HtmlElement>().ok()?.focus().ok()
}

/// For a field: Escape hands the keys back to the page.
pub fn leave_on_escape(event: ev::KeyboardEvent) {
    (event.key() == "Escape").then(|| focus("main"));
}
