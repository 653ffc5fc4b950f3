use kibitz_pgn::{error::MoveProblem, resolve};
use leptos::{ev, html::Input, prelude::*};
use shakmaty::{Chess, Move};

use crate::{
    keys, msg,
    status::Status,
    words::{t, typed_letters, words},
};

/// A field for typing moves, which `/` leads to and Escape leaves.
#[component]
pub fn MoveInput(
    #[prop(into)] position: Signal<Chess>,
    #[prop(into)] on_move: Callback<Move>,
    /// Brings the field into view.
    #[prop(into, optional)]
    on_wanted: Option<Callback<()>>,
    /// Is offered the text first, and says whether it takes it.
    #[prop(into, optional)]
    on_early: Option<Callback<String, bool>>,
) -> impl IntoView {
    let (element, text, status) = (NodeRef::<Input>::new(), RwSignal::new(String::new()), Status::get());
    let enter = move || {
        on_wanted.iter().for_each(|show| show.run(()));
        // Queued behind the drawing of the field, and still before the next key.
        queue_microtask(move || _ = element.try_get_untracked().flatten().map(|input| input.focus()));
    };
    keys::on_key(move |key| (key == "/").then(enter).is_some());
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let (typed, words) = (text.get_untracked(), untrack(words));
        let read = resolve::read_move(&position.get_untracked(), typed.trim(), untrack(typed_letters));
        match read {
            _ if read != Err(MoveProblem::Unreadable)
                && on_early.is_some_and(|offer| offer.run(typed.trim().to_owned())) =>
            {
                text.set(String::new())
            }
            Ok(played) => {
                text.set(String::new());
                on_move.run(played);
            }
            Err(problem) => status.say(words.move_problem(typed.trim(), &problem)),
        }
    };
    view! {
        <form class="move-input" on:submit=submit>
            <input
                class="field"
                node_ref=element
                aria-label=t(msg::BOARD_TYPE_MOVE)
                placeholder=t(msg::BOARD_TYPE_MOVE)
                required
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                bind:value=text
                on:keydown=keys::leave_on_escape
            />
        </form>
    }
}
