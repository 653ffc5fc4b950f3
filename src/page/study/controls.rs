//! Stepping through the moves, by button and by key.

use kibitz_core::tree::{NodeId, Tree};
use leptos::prelude::*;

use super::{Study, export::ExportButton};
use crate::{keys, settings, widgets::IconButton, words::t};

type Way = fn(&Tree, NodeId) -> Option<NodeId>;

const FIRST: Way = |_, _| Some(NodeId::ROOT);
const LAST: Way = |tree, at| Some(tree.line_end(at));

#[component]
pub fn Controls(study: Study) -> impl IntoView {
    keys::on_key(move |key| {
        match key {
            "ArrowLeft" => study.go_by(Tree::parent),
            "ArrowRight" => study.go_by(Tree::next),
            "ArrowUp" => study.go_by(|tree, at| tree.sibling(at, -1)),
            "ArrowDown" => study.go_by(|tree, at| tree.sibling(at, 1)),
            "Home" => study.go_by(FIRST),
            "End" => study.go_by(LAST),
            "Escape" if study.has_game() => study.back_to_game(),
            "f" | "F" => study.flip(),
            "s" | "S" => drop(study.toggle_demonstration()),
            "e" | "E" => study.toggle_engine(),
            "m" | "M" => settings::toggle_sound(),
            _ => return false,
        }
        true
    });
    view! {
        <div class="controls" role="group" aria-label=t("controls-label")>
            <IconButton icon="flip" label="controls-flip" on:click=move |_| study.flip() />
            <IconButton icon="first" label="controls-first" on:click=move |_| study.go_by(FIRST) />
            <IconButton icon="previous" label="controls-previous" on:click=move |_| study.go_by(Tree::parent) />
            <IconButton icon="next" label="controls-next" on:click=move |_| study.go_by(Tree::next) />
            <IconButton icon="last" label="controls-last" on:click=move |_| study.go_by(LAST) />
            <ExportButton study />
        </div>
    }
}
