use kibitz_core::pgn;
use leptos::{ev, html::Input, prelude::*};
use shakmaty::{Chess, Move};

use crate::{
    keys,
    status::Status,
    words::{t, words},
};

/// A field for typing moves, which `/` leads to and Escape leaves.
#[component]
pub fn MoveInput(
    #[prop(into)] position: Signal<Chess>,
    #[prop(into)] on_move: Callback<Move>,
) -> impl IntoView {
    let (element, text, status) = (NodeRef::<Input>::new(), RwSignal::new(String::new()), Status::get());
    keys::on_key(move |key| key == "/" && element.get_untracked().is_some_and(|input| input.focus().is_ok()));
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let (typed, words) = (text.get_untracked(), untrack(words));
        match pgn::read_move(&position.get_untracked(), typed.trim(), words.piece_letters()) {
            Ok(played) => {
                text.set(String::new());
                on_move.run(played);
            }
            Err(problem) => status.say(words.move_problem(typed.trim(), &problem)),
        }
    };
    let leave = move |event: ev::KeyboardEvent| {
        if let Some(input) = element.get_untracked().filter(|_| event.key() == "Escape") {
            let _ = input.blur();
        }
    };
    view! {
        <form class="move-input" on:submit=submit>
            <input
                class="field"
                node_ref=element
                aria-label=t("board-type-move")
                placeholder=t("board-type-move")
                required
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                bind:value=text
                on:keydown=leave
            />
        </form>
    }
}
