//! Stepping through the moves, by button and by key.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::Study;
use crate::{widgets::IconButton, words::t};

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

/// `on_step` is told whenever the user steps.
#[component]
pub fn Controls(
    study: Study,
    #[prop(into)] on_step: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let step = move |go: fn(Study)| {
        go(study);
        on_step.run(());
    };
    let to_start: fn(Study) = |study| study.go_to_ply(0);
    let keys = window_event_listener(ev::keydown, move |event| {
        match event.key().as_str() {
            _ if is_taken(&event) => return,
            "ArrowLeft" => step(Study::back),
            "ArrowRight" => step(Study::forward),
            "Home" | "ArrowUp" => step(to_start),
            "End" | "ArrowDown" => step(Study::go_to_end),
            "f" | "F" => study.flip(),
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || keys.remove());

    view! {
        <div class="controls" role="group" aria-label=t("controls-label")>
            <IconButton icon="flip" label="controls-flip" on:click=move |_| study.flip() />
            <IconButton icon="first" label="controls-first" on:click=move |_| step(to_start) />
            <IconButton icon="previous" label="controls-previous" on:click=move |_| step(Study::back) />
            <IconButton icon="next" label="controls-next" on:click=move |_| step(Study::forward) />
            <IconButton icon="last" label="controls-last" on:click=move |_| step(Study::go_to_end) />
            {children.map(|children| children())}
        </div>
    }
}
