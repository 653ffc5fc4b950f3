use leptos::{ev, prelude::*};

use crate::{msg, settings, words::t};

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

fn toggle(name: &str) {
    settings::change(|settings| match settings.names.iter().position(|own| is_same(own, name)) {
        Some(index) => drop(settings.names.remove(index)),
        None => settings.names.push(name.to_owned()),
    });
}

/// Where the user says which names are theirs.
#[component]
pub fn Names(names: Memo<Vec<String>>, suggested: Memo<Vec<String>>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let is_own = move |name: &str| names.read().iter().any(|own| is_same(own, name));
    let all = move || {
        let others = names
            .get()
            .into_iter()
            .filter(move |own| !suggested.read().iter().any(|name| is_same(own, name)));
        suggested.get().into_iter().chain(others).collect::<Vec<_>>()
    };
    let chip = move |name: String| {
        let (pressed, clicked) = (name.clone(), name.clone());
        view! { <button type="button" class="button chip" aria-pressed=move || is_own(&pressed).to_string() on:click=move |_| toggle(&clicked)>{name}</button> }
    };
    let add = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let name = std::mem::take(&mut *typed.write());
        if !name.trim().is_empty() && !untrack(|| is_own(name.trim())) {
            toggle(name.trim());
        }
    };
    view! {
        <section class="card">
            <h2>{t(msg::INSIGHTS_NAMES)}</h2>
            <form class="toolbar" on:submit=add>
                <div class="actions"><For each=all key=String::clone children=chip /></div>
                <input class="field" aria-label=t(msg::INSIGHTS_OTHER_NAME) placeholder=t(msg::INSIGHTS_OTHER_NAME) bind:value=typed />
                <button class="button">{t(msg::INSIGHTS_ADD_NAME)}</button>
            </form>
        </section>
    }
}
