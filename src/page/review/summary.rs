use kibitz_chess::ply::Ply;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    memo::Memo,
    msg,
    study::{Study, move_notes::MoveNotes},
    widgets::notation::Prose,
    words::{t, words},
};

/// The game's story for one side. Each sentence leads to its move.
#[component]
pub fn Summary(study: Study) -> impl IntoView {
    let sentences = Memo::new(move |_| study.summary());
    let choice = move |own: Color| {
        let label = move || {
            let side = words().get(own.fold_wb(msg::COACH_SIDE_WHITE, msg::COACH_SIDE_BLACK));
            words().with(msg::SUMMARY_SIDE, &[("side", side.into())])
        };
        let choose = move |_| study.change(|viewpoint, _| viewpoint.follow_side(own));
        view! {
            <button aria-label=label aria-pressed=move || (study.side.get() == own).to_string() on:click=choose>
                {move || words().side(own)}
            </button>
        }
    };
    let sentence = move |(ply, text): (Ply, String)| {
        view! { <li><button on:click=move |_| study.go_to_ply(ply + 1)><Prose text /></button></li> }
    };
    view! {
        <section class="summary" aria-label=t(msg::SUMMARY_TITLE)>
            <header>
                <h2>{t(msg::SUMMARY_TITLE)}{study.is_received().then(|| view! { " "<span class="score-chip" title=t(msg::RECEIVED_NOTE)>{t(msg::RECEIVED_MARK)}</span> })}</h2>
                <div class="segments">{[Color::White, Color::Black].map(choice)}</div>
            </header>
            <ul>
                <Show when=move || study.has_notes()><li class="game-note"><MoveNotes study /></li></Show>
                {move || sentences.get().unwrap_or_default().into_iter().map(sentence).collect_view()}
            </ul>
        </section>
    }
}
