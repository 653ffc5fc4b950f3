//! What a review opens on: the result, both accuracies, the game's shape and what decided it.

use kibitz_chess::{game::tags::GameResult, heading::Heading};
use kibitz_words::coach::summary::StoryPoint;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    memo::Memo,
    msg,
    repertoire::departure,
    study::{Study, move_notes::MoveNotes},
    voice,
    widgets::{
        dialog::Dialog,
        figures::{Figure, Sparkline},
        notation::phrases,
    },
    words::{percent, t, words},
};

fn outcome(result: GameResult, reader: Option<Color>) -> &'static str {
    match (result.winner(), reader) {
        (None, _) if result == GameResult::Draw => msg::PLAY_DRAWN,
        (None, _) => msg::SUMMARY_TITLE,
        (Some(winner), None) => winner.fold_wb(msg::SUMMARY_WHITE_WON, msg::SUMMARY_BLACK_WON),
        (winner, reader) if winner == reader => msg::PLAY_WON,
        _ => msg::PLAY_LOST,
    }
}

/// The `reader`'s side is the user's own. Each sentence leads to its move.
#[component]
pub fn Summary(study: Study, reader: Memo<Option<Color>>, departure: departure::Followed) -> impl IntoView {
    let story = Memo::new(move |_| study.summary(reader.get()).unwrap_or_default());
    let decision = Memo::new(move |_| story.get().into_iter().find(|point| point.is_decision));
    voice::read(move || Some(words().spoken(&decision.get()?.phrases)));
    let result = Heading::of(study.tree.read_untracked().tags()).result;
    let side = move |own: Color| {
        let name = move || match reader.get() {
            Some(reader) => words().get(if reader == own { msg::PLAY_YOU } else { msg::SUMMARY_OPPONENT }),
            None => words().side(own),
        };
        let hint = move || {
            let side = words().get(own.fold_wb(msg::COACH_SIDE_WHITE, msg::COACH_SIDE_BLACK));
            words().with(msg::SUMMARY_SIDE, &[("side", side.into())])
        };
        let value =
            move || percent(study.review.read().report.as_ref().and_then(|report| report.side(own).accuracy));
        let choose = move |_| study.change(|viewpoint, _| viewpoint.follow_side(own));
        view! {
            <button class=format!("side-figure {own}") aria-label=move || format!("{}: {} {}", hint(), value(), name()) title=hint aria-pressed=move || (study.side.get() == own).to_string() on:click=choose>
                <Figure value label=name />
            </button>
        }
    };
    let is_open = RwSignal::new(false);
    let sentence = move |point: StoryPoint| {
        let go = move |_| study.go_to_ply(point.ply + 1);
        view! { <li class:decision=point.is_decision><button on:click=go>{phrases(point.phrases)}</button></li> }
    };
    let note = move || study.has_notes().then(|| view! { <li class="game-note"><MoveNotes study /></li> });
    let left = move || {
        departure.get().map(|(side, own)| view! { <li class="departure">{departure::told(side, own, &study.timeline())}</li> })
    };
    view! {
        <section class="summary" aria-label=t(msg::SUMMARY_TITLE)>
            <header>
                <div>
                    <h2>{move || words().get(outcome(result, reader.get()))}</h2>
                    {study.is_received().then(|| view! { <span class="score-chip" title=t(msg::RECEIVED_NOTE)>{t(msg::RECEIVED_MARK)}</span> })}
                    <Sparkline own=reader course=move || study.review.read().course() mark=move || Some(decision.get()?.ply + 1) />
                </div>
                <div class="accuracies" role="group" aria-label=t(msg::REPORT_ACCURACY)>
                    <span class="eyebrow" aria-hidden="true">{t(msg::REPORT_ACCURACY)}</span>
                    {[Color::White, Color::Black].map(side)}
                </div>
            </header>
            <ul class="story">
                {note}
                {move || decision.get().map(sentence)}
                {left}
                {move || story.get().into_iter().filter(|point| !point.is_decision).map(sentence).collect_view()}
            </ul>
            <button class="link whole-story" on:click=move |_| is_open.set(true)>{t(msg::SUMMARY_STORY)}</button>
            <Dialog open=is_open title=msg::SUMMARY_STORY><ul class="story">{move || story.get().into_iter().map(sentence).collect_view()}{left}</ul></Dialog>
        </section>
    }
}
