//! The parts of a list of games.

use std::collections::BTreeSet;

use kibitz_chess::heading::Heading;
use leptos::prelude::*;
use shakmaty::Color;

use super::figures::ResultMark;
use crate::{
    msg, ratings,
    words::{player_name, t, words},
};

/// How many rows a list adds at a time.
pub const PAGE_ROWS: usize = 50;

#[component]
pub fn SearchBox(query: RwSignal<String>, label: &'static str) -> impl IntoView {
    view! { <input type="search" class="field" aria-label=t(label) placeholder=t(label) bind:value=query /> }
}

/// Both players, one above the other, then the result, the date and a `detail`.
#[component]
pub fn GameCaption(
    heading: Heading,
    /// The user's side.
    #[prop(optional_no_strip)]
    own: Option<Color>,
    #[prop(into)] detail: TextProp,
    #[prop(into, optional)] tags: TextProp,
) -> impl IntoView {
    let leading = own.or(heading.result.winner());
    let players = [Color::White, Color::Black].map(|color| {
        let (own, player) = (heading.clone(), heading.player(color).clone());
        view! {
            <span class:leading=leading == Some(color)>
                <span class=format!("side-dot {color}")></span>
                <span class="player-name">{move || player_name(&own, color)}</span>" "
                <span class="player-rating">{move || ratings::shown(&player)}</span>" "
            </span>
        }
    });
    let result = heading.result;
    view! {
        <span class="game-players">{players}</span>
        <span class="game-result"><ResultMark result own />" "</span>
        <span class="game-detail"><span>{move || detail.get()}" "</span><span>{move || format!("{}{}", heading.date.as_deref().unwrap_or_default(), tags.get()).trim_start_matches([' ', '·']).to_owned()}" "</span></span>
    }
}

/// Adds the row that `index` names to `chosen`, or takes it out.
#[component]
pub fn Tick<T: Ord + Clone + Send + Sync + 'static>(
    chosen: RwSignal<BTreeSet<T>>,
    index: T,
    game: String,
) -> impl IntoView {
    let own = index.clone();
    let label = move || words().with(msg::PICKER_CHOOSE, &[("game", game.as_str().into())]);
    let toggle = move |_| chosen.update(|chosen| _ = chosen.remove(&own) || chosen.insert(own.clone()));
    view! {
        <label class="tick"><input type="checkbox" aria-label=label prop:checked=move || chosen.read().contains(&index) on:change=toggle /></label>
    }
}
