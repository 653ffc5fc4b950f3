use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    study::Study,
    widgets::Prose,
    words::{t, words},
};

/// The game's story for one side, at first the one at the bottom. Each sentence leads to its move.
#[component]
pub fn Summary(study: Study) -> impl IntoView {
    let chosen = RwSignal::new(None::<Color>);
    let side = Memo::new(move |_| chosen.get().unwrap_or_else(|| study.orientation.get()));
    let sentences = Memo::new(move |_| {
        study.with_coach(|coach| Some(words().summary(coach.timeline(), &coach.summary(side.get())?)))
    });
    let choice = move |own: Color| {
        let label = move || {
            words().with(
                "summary-side",
                &[("side", words().get(own.fold_wb("coach-side-white", "coach-side-black")).into())],
            )
        };
        view! {
            <button aria-label=label aria-pressed=move || (side.get() == own).to_string() on:click=move |_| chosen.set(Some(own))>
                {move || words().side(own)}
            </button>
        }
    };
    let sentence = move |(ply, text): (usize, String)| {
        view! { <li><button on:click=move |_| study.go_to_ply(ply + 1)><Prose text /></button></li> }
    };
    view! {
        <section class="summary" aria-label=t("summary-title") hidden=move || sentences.read().is_none()>
            <header><h3>{t("summary-title")}</h3><div class="segments">{[Color::White, Color::Black].map(choice)}</div></header>
            <ul>{move || sentences.get().unwrap_or_default().into_iter().map(sentence).collect_view()}</ul>
        </section>
    }
}
