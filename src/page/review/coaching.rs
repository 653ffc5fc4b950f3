//! The coach's buttons under a verdict: show the line, tour the key moments, retry.

use kibitz_core::id::GameId;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    keys,
    route::Route,
    study::Study,
    words::{t, words},
};

#[component]
pub fn Tour(study: Study) -> impl IntoView {
    let moments = Memo::new(move |_| study.review.read().key_moments());
    // How many of them lie at or before the move on the board.
    let passed = move || moments.read().iter().take_while(|&&ply| Some(ply) < study.game_ply()).count();
    let go_on = move || {
        let next = untrack(|| moments.read().get(passed()).map(|ply| ply + 1));
        study.go_to_ply(next.unwrap_or(0));
    };
    keys::on_key(move |key| key.eq_ignore_ascii_case("n").then(go_on).is_some());
    let label = move || match (passed(), moments.read().len()) {
        (0, _) => words().get("tour-start"),
        (passed, total) if passed == total => words().get("tour-end"),
        (passed, total) => {
            words().with("tour-next", &[("number", (passed + 1).into()), ("total", total.into())])
        }
    };
    view! { <button class="link tour" hidden=move || moments.read().is_empty() on:click=move |_| go_on()>{label}</button> }
}

#[component]
pub fn RetryLinks(id: GameId) -> impl IntoView {
    let link = |side: Color| {
        let label = move || words().get(side.fold_wb("retry-white", "retry-black"));
        view! { <td><a class="link" aria-label=label href=Route::Retry(id.clone(), side).href()>{t("retry-link")}</a></td> }
    };
    view! { <tr class="report-retry"><th scope="row">{t("retry-title")}</th>{Color::ALL.map(link)}</tr> }
}
