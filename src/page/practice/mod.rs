//! Trying mistakes again: those of one game, or the deck of all of them.

mod attempt;
mod drill;

use kibitz_core::{
    id::GameId,
    training::{Puzzle, Recall},
};
use kibitz_web::calls::{AnswerCard, Deck, OpenDeck, RetryGame};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::Color;

use self::drill::Drill;
use crate::{
    backend, browser,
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
    let puzzles = RwSignal::new(None::<Option<Vec<Puzzle>>>);
    let (index, solved) = (RwSignal::new(0), StoredValue::new(0));
    spawn_local(async move {
        _ = puzzles.try_set(Some(backend::ask(RetryGame { id, white: side.is_white() }).await))
    });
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
    let (status, deck) = (Status::get(), RwSignal::new(None::<Deck>));
    let names = untrack(|| settings::with(|settings| settings.names.clone()));
    let knows_user = !names.is_empty();
    let names = StoredValue::new(names);
    let draw = move || {
        let call = OpenDeck { names: names.get_value(), with_next: true };
        spawn_local(async move {
            let drawn = backend::ask(call).await;
            status.due.set(drawn.due);
            deck.try_set(Some(drawn));
        });
    };
    draw();

    move || match deck.get() {
        None => view! { <Digesting /> }.into_any(),
        Some(Deck { next: Some(puzzle), due, .. }) => {
            let (id, ply) = (puzzle.game.clone(), puzzle.moves.len());
            let answer = move |recall| _ = backend::tell(AnswerCard { id: id.clone(), ply, recall });
            view! {
                <Drill puzzle=*puzzle place=move || counted("practice-due", due) on_answer=answer on_next=move |()| draw()>
                    {(!knows_user).then(|| view! { <p class="hint">{t("practice-both-sides")}" "<a href=Route::Insights.href()>{t("insights-names")}</a></p> })}
                </Drill>
            }
            .into_any()
        }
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
