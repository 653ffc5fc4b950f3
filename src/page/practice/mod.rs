//! Trying mistakes again: those of one game, or the deck of all of them.

mod attempt;
mod drill;

use kibitz_app::{
    calls::{AnswerCard, NoteHints, ViewDeck, ViewPuzzles},
    replies::{Deck, DueCard},
};
use kibitz_core::{id::GameId, training::Recall};
use leptos::prelude::*;
use shakmaty::Color;

use self::drill::Drill;
use crate::{
    backend, browser,
    follow::follow,
    reactive::effect,
    route::Route,
    settings,
    status::Status,
    widgets::{Digesting, Empty},
    words::{counted, set_title, t, words},
};

#[component]
pub fn RetryPage(id: GameId, side: Color) -> impl IntoView {
    set_title(t("retry-title"));
    let back = Route::Game(id.clone(), None).href();
    let stored = follow(move || Some(ViewPuzzles { id: id.clone(), white: side.is_white() }));
    let puzzles = Memo::new(move |_| stored.value.get());
    let (index, solved) = (RwSignal::new(0), StoredValue::new(0));
    let count = move |recall| *solved.write_value() += usize::from(recall == Recall::Solved);

    move || {
        let Some(all) = puzzles.get()? else {
            return Some(view! { <Empty text=t("game-unknown") /> }.into_any());
        };
        let total = all.len();
        Some(match all.into_iter().nth(index.get()) {
            Some(puzzle) => {
                let place = move || {
                    words()
                        .with("retry-place", &[("number", (index.get() + 1).into()), ("total", total.into())])
                };
                view! { <Drill puzzle place on_answer=count on_next=move |()| *index.write() += 1 /> }
                    .into_any()
            }
            None => {
                let text = move || match total {
                    0 => words().get("retry-none"),
                    _ => words().with(
                        "retry-done",
                        &[("solved", solved.get_value().into()), ("total", total.into())],
                    ),
                };
                view! { <div class="empty"><p>{text}</p><a class="button primary" href=back.clone()>{t("retry-back")}</a></div> }.into_any()
            }
        })
    }
}

#[component]
pub fn PracticePage() -> impl IntoView {
    set_title(t("nav-practice"));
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
                status.say(untrack(words).get("practice-moved-on"));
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
            <Drill puzzle hints place=move || counted("practice-due", due()) on_hint=note on_answer=answer on_next=draw>
                <p class="hint" hidden=move || !names.read().is_empty()>{t("practice-both-sides")}" "<a href=Route::Insights.href()>{t("insights-names")}</a></p>
            </Drill>
        }
        .into_any()
    }
}

#[component]
fn NothingDue(deck: RwSignal<Option<Deck>>) -> impl IntoView {
    move || match deck.get().filter(|deck| deck.next.is_none()) {
        None => view! { <Digesting /> }.into_any(),
        Some(Deck { total: 0, .. }) => {
            view! { <div class="page"><h1>{t("nav-practice")}</h1><Empty text=t("practice-empty") /></div> }
                .into_any()
        }
        Some(Deck { total, next_due, .. }) => {
            let minutes =
                ((next_due.unwrap_or(0) as f64 - browser::now()) / 60_000.0).ceil().max(1.0) as usize;
            let wait = move || match minutes {
                ..90 => counted("practice-in-minutes", minutes),
                90..2160 => counted("practice-in-hours", minutes.div_ceil(60)),
                _ => counted("practice-in-days", minutes.div_ceil(1440)),
            };
            view! { <div class="page"><h1>{t("nav-practice")}</h1><Empty text=move || format!("{} {}", counted("practice-nothing-due", total), wait()) /></div> }.into_any()
        }
    }
}
