use kibitz_pgn::letters::Letters;
use leptos::prelude::*;

use crate::{
    msg,
    ratings::{self, Pool},
    settings,
    words::{t, typed_letters, words},
};

/// A labelled row of options, of which one is chosen. `label` is a message's id.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    #[prop(into)] options: Vec<T>,
    name: fn(T) -> String,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_choose: Callback<T>,
) -> impl IntoView {
    let option = move |own: T| {
        view! { <button type="button" aria-pressed=move || (value.get() == own).to_string() on:click=move |_| on_choose.run(own)>{move || name(own)}</button> }
    };
    view! {
        <div class="choice">
            <span>{t(label)}</span>
            <div class="segments" role="group" aria-label=t(label)>{options.into_iter().map(option).collect_view()}</div>
        </div>
    }
}

/// `label` is a message's id.
#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_toggle: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input type="checkbox" role="switch" prop:checked=on on:change=move |_| on_toggle.run(!on.get_untracked()) />
            {t(label)}
        </label>
    }
}

/// Chooses a rating in hundreds, in the pool that is provided. `label` is a message's id.
#[component]
pub fn RatingSlider(
    label: &'static str,
    #[prop(into)] value: Signal<u16>,
    #[prop(into)] on_choose: Callback<u16>,
) -> impl IntoView {
    let pool = Pool::provided();
    let choose =
        move |event| event_target_value(&event).parse().into_iter().for_each(|rating| on_choose.run(rating));
    view! {
        <label class="slider">
            <span>{t(label)}" "<small class="scale">{move || pool.get().scale.name()}</small></span>
            <input type="range" min=move || *pool.get().range().start() max=move || *pool.get().range().end() step=ratings::STEP prop:value=move || pool.with(|_| value.get()) on:input=choose />
            <b aria-hidden="true">{value}</b>
        </label>
    }
}

#[component]
pub fn LettersChoice() -> impl IntoView {
    let option = |&own: &Letters| {
        let sample =
            String::from_iter(shakmaty::Role::ALL.into_iter().skip(1).rev().map(|role| own.letter(role)))
                .replace('♔', "Кр");
        view! { <option value=own.code() prop:selected=move || typed_letters() == own>{move || format!("{} ({sample})", words().letters(own))}</option> }
    };
    let choose = |event| settings::change(|settings| settings.letters = Some(event_target_value(&event)));
    view! {
        <label class="labelled">
            <span>{t(msg::SETTINGS_TYPED_LETTERS)}</span>
            <select class="field" on:change=choose>{Letters::ALL.iter().map(option).collect_view()}</select>
        </label>
    }
}
