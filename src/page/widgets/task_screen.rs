//! A board with no bar beside one card: the screen of whatever asks the user for moves.

use leptos::{html::Div, prelude::*};

use super::sentence::Spotlight;
use crate::keys;

/// Its children are the card's controls.
#[component]
pub fn TaskScreen(
    /// It colours the message.
    #[prop(into)]
    state: Signal<&'static str>,
    board: AnyView,
    #[prop(into)] title: TextProp,
    /// What stands beside the title.
    corner: AnyView,
    message: AnyView,
    /// What stands under the card.
    below: AnyView,
    #[prop(optional)] spotlight: Spotlight,
    children: Children,
) -> impl IntoView {
    // So that the next Tab stop is the field for the answer.
    let card = NodeRef::<Div>::new();
    card.on_load(|_| queue_microtask(|| _ = keys::focus(".drill-message")));
    view! {
        <div class="study barless drill" data-drill=move || state.get()>
            <section class="stage" on:pointerdown=move |_| spotlight.clear()>{board}</section>
            <section class="panel">
                <div class="verdict" node_ref=card>
                    <div class="section-head"><h1>{move || title.get()}</h1>{corner}</div>
                    <div class="drill-message" aria-live="polite" tabindex="0">{message}</div>
                    {children()}
                </div>
                <div class="pane">{below}</div>
            </section>
        </div>
    }
}
