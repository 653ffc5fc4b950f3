//! Stepping through the moves, or through the line that covers them, by button and by key.

use kibitz_app::screens::{
    place::{Overlay, Tab},
    viewpoint::Way,
};
use leptos::prelude::*;

use super::{Study, export::ExportButton, panel::has_drawer};
use crate::{keys, msg, route::Route, settings, voice, widgets::small::IconButton, words::t};

#[component]
pub fn Controls(study: Study) -> impl IntoView {
    keys::on_key(move |key| {
        match key.to_ascii_lowercase().as_str() {
            "arrowleft" => study.step(Way::Previous),
            "arrowright" => study.step(Way::Next),
            "arrowup" => study.go_by(|tree, at| tree.sibling(at, -1)),
            "arrowdown" => study.go_by(|tree, at| tree.sibling(at, 1)),
            "home" => study.step(Way::First),
            "end" => study.step(Way::Last),
            "escape" => study.move_on(|viewpoint, tree| viewpoint.escape(tree, has_drawer())),
            "f" => study.change(|viewpoint, _| viewpoint.flip()),
            "w" | "s" => study.toggle(Overlay::Why),
            "b" => study.toggle(Overlay::Best),
            "r" if study.has_game() => study.toggle(Overlay::Retry),
            "h" if study.has_game() => study.toggle_verdicts(),
            "e" => {
                study.toggle_engine();
                study.is_engine_on().then(|| study.open_tab(Tab::Moves));
            }
            "c" => {
                study.open_tab(Tab::Notes);
                // Behind the drawing of the tab, and before the next key. Otherwise the words that follow would be taken for shortcuts.
                queue_microtask(|| _ = keys::focus(".notes textarea"));
            }
            "a" => voice::switch(!voice::is_on()),
            "m" => settings::toggle_sound(),
            _ => return false,
        }
        true
    });
    view! {
        <div class="controls" role="group" aria-label=t(msg::CONTROLS_LABEL)>
            <IconButton icon="flip" label=msg::CONTROLS_FLIP on:click=move |_| study.change(|viewpoint, _| viewpoint.flip()) />
            <IconButton icon="first" label=msg::CONTROLS_FIRST on:click=move |_| study.step(Way::First) />
            <IconButton icon="previous" label=msg::CONTROLS_PREVIOUS on:click=move |_| study.step(Way::Previous) />
            <IconButton icon="next" label=msg::CONTROLS_NEXT on:click=move |_| study.step(Way::Next) />
            <IconButton icon="last" label=msg::CONTROLS_LAST on:click=move |_| study.step(Way::Last) />
            {study.has_game().then(|| view! {
                <IconButton icon="hide" label=msg::CONTROLS_HIDE attr:role="switch" attr:aria-checked=move || study.is_hidden.get().to_string() on:click=move |_| study.toggle_verdicts() />
            })}
            {(!study.has_game()).then(|| view! {
                <IconButton icon="edit" label=msg::EDITOR_OPEN on:click=move |_| Route::Editor(Some(untrack(|| study.fen()))).go() />
            })}
            <ExportButton study />
        </div>
    }
}
