use leptos::prelude::*;

use crate::{keys, msg, widgets::dialog::Dialog, words::t};

const KEYS: [(&str, &str); 18] = [
    ("← →", msg::KEYS_STEP),
    ("Home End", msg::KEYS_ENDS),
    ("↑ ↓", msg::KEYS_SIBLINGS),
    ("Esc", msg::KEYS_ESCAPE),
    ("/", msg::BOARD_TYPE_MOVE),
    ("n", msg::KEYS_MOMENT),
    ("w", msg::KEYS_WHY),
    ("b", msg::KEYS_BEST),
    ("r", msg::KEYS_RETRY),
    ("h", msg::CONTROLS_HIDE),
    ("f", msg::CONTROLS_FLIP),
    ("e", msg::KEYS_ENGINE),
    ("c", msg::TAB_NOTES),
    ("Ctrl Z", msg::KEYS_UNDO),
    ("m", msg::KEYS_MUTE),
    ("a", msg::VOICE_SWITCH),
    ("Ctrl Enter", msg::KEYS_REVIEW),
    ("?", msg::KEYS_TITLE),
];

/// The list that `?` opens.
#[component]
pub fn Shortcuts() -> impl IntoView {
    let open = RwSignal::new(false);
    keys::on_key(move |key| (key == "?").then(|| open.set(true)).is_some());
    let row = |(keys, action): (&'static str, &'static str)| {
        view! { <dt>{keys.split(' ').map(|key| view! { <kbd>{key}</kbd>" " }).collect_view()}</dt><dd>{t(action)}</dd> }
    };
    view! { <Dialog open title=msg::KEYS_TITLE><dl class="shortcuts">{KEYS.map(row)}</dl></Dialog> }
}
