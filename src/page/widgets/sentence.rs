//! The coach's words, whose moves, pieces and squares show on the board when touched.

use kibitz_words::coach::phrase::{Mention, Phrase};
use leptos::{ev::PointerEvent, prelude::*};
use shakmaty::Chess;

use super::{
    chessground::{Brush, Shape},
    notation::phrase,
};

/// What is being pointed at.
#[derive(Clone, Copy, Default)]
pub struct Spotlight(RwSignal<Option<Mention>>);

impl Spotlight {
    pub fn clear(self) {
        self.0.try_maybe_update(|mention| (mention.take().is_some(), ()));
    }

    pub fn position(self) -> Option<Chess> {
        match self.0.read().as_ref()? {
            Mention::Move(position, _) | Mention::Square(position, _) => Some(position.clone()),
        }
    }

    pub fn shapes(self) -> Option<Vec<Shape>> {
        match *self.0.read().as_ref()? {
            Mention::Move(_, played) => Some(vec![Shape::arrow(played, Brush::First)]),
            Mention::Square(_, from) => Some(vec![Shape { from, to: None, brush: Brush::First }]),
        }
    }
}

/// A mouse shows a name once it moves over it, so new words under a resting one change nothing.
/// A finger shows it until the next touch.
#[component]
pub fn Sentence(phrases: Vec<Phrase>, spotlight: Spotlight) -> impl IntoView {
    on_cleanup(move || spotlight.clear());
    let draw = move |own: Phrase| {
        let (mention, text) = (own.mention.clone(), phrase(own));
        let Some(mention) = mention else { return text };
        let own = StoredValue::new(mention);
        let is_lit = move || spotlight.0.read().as_ref() == Some(&*own.read_value());
        let light = move |on: bool| spotlight.0.set(own.try_get_value().filter(|_| on));
        let is_mouse = |event: &PointerEvent| event.pointer_type() == "mouse";
        view! {
            <span
                class="mention"
                class:lit=is_lit
                on:pointermove=move |event| if is_mouse(&event) && !untrack(is_lit) { light(true) }
                on:pointerleave=move |event| if is_mouse(&event) { light(false) }
                on:pointerup=move |event| light(is_mouse(&event) || !untrack(is_lit))
            >
                {text}
            </span>
        }
        .into_any()
    };
    phrases.into_iter().map(draw).collect_view()
}
