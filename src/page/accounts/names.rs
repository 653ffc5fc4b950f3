use kibitz_app::library::calls::ViewFacets;
use leptos::{ev, prelude::*};

use crate::{
    follow::follow,
    msg, profiles,
    words::{t, words},
};

const SUGGESTIONS: usize = 5;

/// Where the user says which names are the profile's.
#[component]
pub fn Names() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let facets = follow(|| Some(ViewFacets { profile: profiles::id(), language: words().language() })).value;
    let all = move || {
        let mut all =
            Vec::from_iter(facets.get().into_iter().flat_map(|facets| facets.players).take(SUGGESTIONS));
        for own in profiles::current().names {
            if !all.iter().any(|name| name.to_lowercase() == own.to_lowercase()) {
                all.push(own);
            }
        }
        all
    };
    let chip = move |name: String| {
        let own = StoredValue::new(name.clone());
        let is_own = move || profiles::is_own(&own.read_value());
        view! { <button type="button" class="button chip" aria-pressed=move || is_own().to_string() on:click=move |_| profiles::set_own(&own.get_value(), !untrack(is_own))>{name}</button> }
    };
    let add = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let name = std::mem::take(&mut *typed.write());
        if !name.trim().is_empty() {
            profiles::set_own(name.trim(), true);
        }
    };
    view! {
        <section class="card names">
            <div class="section-head">
                <div><h2>{t(msg::INSIGHTS_NAMES)}</h2><p class="muted">{t(msg::NAMES_WHY)}</p></div>
                <span class="piece white king emblem"></span>
            </div>
            <form class="toolbar" on:submit=add>
                <div class="actions"><For each=all key=String::clone children=chip /></div>
                <input class="field" aria-label=t(msg::INSIGHTS_OTHER_NAME) placeholder=t(msg::INSIGHTS_OTHER_NAME) bind:value=typed />
                <button class="button">{t(msg::INSIGHTS_ADD_NAME)}</button>
            </form>
        </section>
    }
}
