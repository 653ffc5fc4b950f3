use kibitz_app::library::search::Query;
use kibitz_chess::{
    game::start::Start,
    openings::{self, Opening},
};
use leptos::prelude::*;
use shakmaty::{Chess, Position};

use crate::{
    msg,
    words::{t, words},
};

const OFFERED: usize = 6;
const LEAST_CHARACTERS: usize = 3;

/// Finds an opening by its name. `on_choose` is given its FEN, or `None` for the usual start.
#[component]
pub fn OpeningChoice(#[prop(into)] on_choose: Callback<Option<String>>) -> impl IntoView {
    let (text, is_chosen) = (RwSignal::new(String::new()), RwSignal::new(false));
    let write = move |event| {
        text.set(event_target_value(&event));
        is_chosen.set(false);
        on_choose.run(None);
    };
    let offer = move |(opening, position): (Opening, Chess)| {
        let (name, fen) = (words().opening(&opening), Start::from(position).fen().to_string());
        let label = name.clone();
        let choose = move |_| {
            text.set(name.clone());
            is_chosen.set(true);
            on_choose.run(Some(fen.clone()));
        };
        view! { <li><button type="button" class="button" on:click=choose>{label}</button></li> }
    };
    let offers = move || {
        let query = Query::new(
            &Some(text.get())
                .filter(|text| !is_chosen.get() && text.trim().chars().count() >= LEAST_CHARACTERS)?,
        );
        let words = words();
        let mut found = openings::lines(
            |own| query.matches_text(&format!("{} {} {}", own.eco, own.name, words.opening(own))),
            OFFERED,
        );
        found.retain(|(_, position)| !position.is_game_over());
        Some(match found.is_empty() {
            true => view! { <p class="hint">{t(msg::PLAY_NO_OPENING)}</p> }.into_any(),
            false => view! { <ul class="suggestions">{found.into_iter().map(offer).collect_view()}</ul> }
                .into_any(),
        })
    };
    // Enter would start the game without it.
    let hold = move |event: leptos::ev::KeyboardEvent| {
        _ = (event.key() == "Enter" && !is_chosen.get_untracked()).then(|| event.prevent_default())
    };
    view! {
        <label class="labelled">
            <span>{t(msg::PLAY_OPENING)}</span>
            <input type="search" class="field" placeholder=t(msg::PLAY_OPENING_EXAMPLE) autocomplete="off" prop:value=text on:input=write on:keydown=hold />
        </label>
        {offers}
    }
}
