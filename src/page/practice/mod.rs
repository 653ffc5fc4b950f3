//! Trying mistakes again: those of one game, or the deck of all of them.

pub mod drill;
mod lesson;
pub mod session;

use kibitz_app::practice::{calls::ViewExercises, card::Recall, series::Series};
use kibitz_review::id::GameId;
use leptos::prelude::*;
use shakmaty::Color;

use self::drill::DrillScreen;
use crate::{
    follow::follow,
    memo::Memo,
    msg,
    route::{self, Route},
    widgets::small::Empty,
    words::{set_title, t, words},
};

#[component]
pub fn RetryPage(id: GameId, side: Color, series: Series) -> impl IntoView {
    set_title(t(msg::RETRY_TITLE));
    let (back, id) = (Route::game(id.clone()).href(), StoredValue::new(id));
    let stored = follow(move || Some(ViewExercises { id: id.get_value(), side }));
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
            Some(exercise) => {
                let place = move || {
                    words().with(
                        msg::RETRY_PLACE,
                        &[("number", (index.get() + 1).into()), ("total", total.into())],
                    )
                };
                view! { <DrillScreen exercise place on_answer=count on_next=advance on_skip=advance /> }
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
