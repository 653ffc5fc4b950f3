use leptos::prelude::*;

use crate::{keys, widgets::Dialog, words::t};

const KEYS: [(&str, &str); 12] = [
    ("← →", "keys-step"),
    ("Home End", "keys-ends"),
    ("↑ ↓", "keys-siblings"),
    ("Esc", "lines-back"),
    ("/", "board-type-move"),
    ("n", "keys-moment"),
    ("s", "keys-show"),
    ("f", "controls-flip"),
    ("e", "keys-engine"),
    ("m", "keys-mute"),
    ("Ctrl Enter", "keys-review"),
    ("?", "keys-title"),
];

/// The list that `?` opens.
#[component]
pub fn Shortcuts() -> impl IntoView {
    let open = RwSignal::new(false);
    keys::on_key(move |key| (key == "?").then(|| open.set(true)).is_some());
    let row = |(keys, action): (&'static str, &'static str)| {
        view! { <dt>{keys.split(' ').map(|key| view! { <kbd>{key}</kbd>" " }).collect_view()}</dt><dd>{t(action)}</dd> }
    };
    view! { <Dialog open title="keys-title"><dl class="shortcuts">{KEYS.map(row)}</dl></Dialog> }
}
