//! The opponent's face and name.

use kibitz_app::play::character::Character;
use leptos::prelude::*;

use crate::{
    browser, msg,
    ratings::{self, Pool},
    words::{t, words},
};

pub fn name(character: Character) -> String {
    words().get(&format!("character-{}", character.key()))
}

#[component]
pub fn Face(#[prop(into)] character: Signal<Character>) -> impl IntoView {
    view! { <img class="face" src=move || format!("{}/characters/{}.svg", browser::release(), character.get().key()) alt="" /> }
}

/// `rating` is on the user's own scale.
#[component]
pub fn CharacterChoice(
    #[prop(into)] rating: Signal<u16>,
    #[prop(into)] on_choose: Callback<u16>,
) -> impl IntoView {
    let chosen = Signal::derive(move || Character::at(Pool::own().level(rating.get())));
    let option = move |&own: &Character| {
        let usual = move || {
            Pool::own().within_range(ratings::rounded(Pool::own().rating(own.level()), ratings::STEP))
        };
        view! {
            <button type="button" title=move || name(own) aria-pressed=move || (chosen.get() == own).to_string() on:click=move |_| on_choose.run(untrack(usual))>
                <Face character=own /><span class="sr-only">{move || name(own)}" "</span><small>{move || if chosen.get() == own { rating.get() } else { usual() }}</small>
            </button>
        }
    };
    view! {
        <div class="opponent">
            <Face character=chosen />
            <div>
                <h2>{move || name(chosen.get())}" "<span class="muted">{rating}</span></h2>
                <p class="muted">{move || words().get(&format!("character-{}-plays", chosen.get().key()))}</p>
            </div>
        </div>
        <div class="characters" role="group" aria-label=t(msg::PLAY_CHARACTERS)>{Character::ALL.iter().map(option).collect_view()}</div>
    }
}
