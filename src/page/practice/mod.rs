//! Trying mistakes again: those of one game, or the deck of all of them.

mod drill;
mod lesson;

use kibitz_app::{
    calls::{AnswerCard, NoteHints, ViewDeck, ViewPuzzles},
    replies::{Deck, DueCard},
    screens::Series,
};
use kibitz_core::{id::GameId, training::Recall};
use leptos::prelude::*;
use shakmaty::Color;

pub use self::drill::DrillScreen;
use crate::{
    backend, browser,
    follow::follow,
    msg,
    reactive::effect,
    route::{self, Route},
    settings,
    status::Status,
    widgets::{Digesting, Empty},
    words::{counted, set_title, t, words},
};

#[component]
pub fn RetryPage(id: GameId, side: Color, series: Series) -> impl IntoView {
    set_title(t(msg::RETRY_TITLE));
    let (back, id) = (Route::game(id.clone()).href(), StoredValue::new(id));
    let stored = follow(move || Some(ViewPuzzles { id: id.get_value(), white: side.is_white() }));
    let (puzzles, series) = (Memo::new(move |_| stored.value.get()), RwSignal::new(series));
    let index = Memo::new(move |_| series.read().index());
    route::keep_noting(move || Route::Retry(id.get_value(), side, series.get()));
    let (count, advance) =
        (move |recall| series.write().record(recall == Recall::Solved), move |()| series.write().advance());

    move || {
        let Some(all) = puzzles.get()? else {
            return Some(view! { <Empty text=t(msg::GAME_UNKNOWN) /> }.into_any());
        };
        let total = all.len();
        Some(match all.into_iter().nth(index.get()) {
            Some(puzzle) => {
                let place = move || {
                    words().with(
                        msg::RETRY_PLACE,
                        &[("number", (index.get() + 1).into()), ("total", total.into())],
                    )
                };
                view! { <DrillScreen puzzle place on_answer=count on_next=advance on_skip=advance /> }
                    .into_any()
            }
            None => {
                let text = move || match total {
                    0 => words().get(msg::RETRY_NONE),
                    _ => words().with(
                        msg::RETRY_DONE,
                        &[("solved", series.read().solved().min(total).into()), ("total", total.into())],
                    ),
                };
                view! { <div class="empty"><p>{text}</p><a class="button primary" href=back.clone()>{t(msg::RETRY_BACK)}</a></div> }.into_any()
            }
        })
    }
}

#[component]
pub fn PracticePage() -> impl IntoView {
    set_title(t(msg::NAV_PRACTICE));
    let (status, names) = (Status::get(), Memo::new(|_| settings::with(|settings| settings.names.clone())));
    // A card that has been answered here stays until the user asks for the next.
    let (on_table, is_answered) = (RwSignal::new(None::<Box<DueCard>>), StoredValue::new(false));
    let place =
        Memo::new(move |_| on_table.read().as_ref().map(|card| (card.asked.game.clone(), card.asked.ply)));
    let deck = follow(move || Some(ViewDeck { names: names.get(), with_next: true, on_table: place.get() }))
        .expires(|deck| deck.next_due);
    let wants_next = StoredValue::new(false);
    effect(move || {
        let next = deck.value.read().as_ref()?.next.clone();
        let asked = |card: &Option<Box<DueCard>>| card.as_ref().map(|card| card.asked.clone());
        let shown = asked(&on_table.read_untracked());
        if !is_answered.get_value() && shown != asked(&next) {
            if !std::mem::take(&mut *wants_next.write_value()) && shown.is_some() {
                status.say(untrack(words).get(msg::PRACTICE_MOVED_ON));
            }
            on_table.set(next);
        }
        Some(())
    });
    let draw = move |()| {
        is_answered.set_value(false);
        wants_next.set_value(true);
        deck.refresh();
    };
    let due = move || deck.value.read().as_ref().map_or(0, |deck| deck.due);

    move || {
        let Some(card) = on_table.get() else { return view! { <NothingDue deck=deck.value /> }.into_any() };
        let DueCard { puzzle, asked, hints } = *card;
        let asked = StoredValue::new(asked);
        let answer = move |recall| {
            is_answered.set_value(true);
            let answer = AnswerCard { asked: asked.get_value(), recall };
            deck.edit(answer, move |saved| saved.unwrap_or_else(|refused| status.say_refused(refused)));
        };
        let note = move |hints| _ = backend::tell(NoteHints { asked: asked.get_value(), hints });
        view! {
            <DrillScreen puzzle hints place=move || counted(msg::PRACTICE_DUE, due()) on_hint=note on_answer=answer on_next=draw>
                <p class="hint" hidden=move || !names.read().is_empty()>{t(msg::PRACTICE_BOTH_SIDES)}" "<a href=Route::Insights.href()>{t(msg::INSIGHTS_NAMES)}</a></p>
            </DrillScreen>
        }
        .into_any()
    }
}

#[component]
fn NothingDue(deck: RwSignal<Option<Deck>>) -> impl IntoView {
    move || {
        match deck.get().filter(|deck| deck.next.is_none()) {
        None => view! { <Digesting /> }.into_any(),
        Some(Deck { total: 0, .. }) => {
            view! { <div class="page"><h1>{t(msg::NAV_PRACTICE)}</h1><Empty text=t(msg::PRACTICE_EMPTY) /></div> }
                .into_any()
        }
        Some(Deck { total, next_due, .. }) => {
            let minutes =
                ((next_due.unwrap_or(0) as f64 - browser::now()) / 60_000.0).ceil().max(1.0) as usize;
            let wait = move || match minutes {
                ..90 => counted(msg::PRACTICE_IN_MINUTES, minutes),
                90..2160 => counted(msg::PRACTICE_IN_HOURS, minutes.div_ceil(60)),
                _ => counted(msg::PRACTICE_IN_DAYS, minutes.div_ceil(1440)),
            };
            view! { <div class="page"><h1>{t(msg::NAV_PRACTICE)}</h1><Empty text=move || format!("{} {}", counted(msg::PRACTICE_NOTHING_DUE, total), wait()) /></div> }.into_any()
        }
    }
    }
}
