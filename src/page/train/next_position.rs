use kibitz_app::{
    library::glimpse::Diagram,
    practice::{calls::ViewDeck, session::Session},
};
use leptos::prelude::*;
use shakmaty::{Chess, Position};

use crate::{follow::follow, memo::Memo, profiles, widgets::thumbnail::Thumbnail};

/// A position of today's session or, when nothing is due, the one that a new game begins with.
#[component]
pub fn NextPosition(#[prop(into)] session: Signal<Session>) -> impl IntoView {
    let deck = follow(move || {
        Some(ViewDeck { profile: profiles::id(), session: session.get(), with_next: true, on_table: None })
    });
    let position = Memo::new(move |_| {
        Some(deck.value.get()?.next.map_or_else(Chess::default, |card| card.exercise.puzzle.position()))
    });
    move || {
        let position = position.get();
        view! { <Thumbnail diagram=position.as_ref().map(Diagram::of) orientation=position.unwrap_or_default().turn() /> }
    }
}
