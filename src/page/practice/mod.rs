//! Trying mistakes again: those of one game, or the deck of all of them.

pub mod drill;
pub mod lesson;
pub mod recap;
pub mod spoilt;

use kibitz_app::{
    practice::{
        calls::{NoteWalk, ViewExercises},
        card::Recall,
        exercise::Exercise,
        series::Series,
    },
    screens::place::Place,
};
use kibitz_review::id::GameId;
use leptos::prelude::*;
use shakmaty::Color;

use self::{
    drill::DrillScreen,
    recap::{Answered, Recap},
};
use crate::{
    backend,
    follow::follow,
    memo::Memo,
    msg,
    route::{self, Route},
    widgets::{notation::line_of_moves, small::Empty, thumbnail},
    words::{set_title, t, words},
};

#[component]
pub fn RetryPage(id: GameId, side: Color, series: Series) -> impl IntoView {
    set_title(t(msg::RETRY_TITLE));
    let (back, id) = (Route::game(id.clone()).href(), StoredValue::new(id));
    backend::tell(NoteWalk { id: id.get_value() });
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
        Some(match all.get(index.get()).cloned() {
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
                let series = series.get();
                let detail = match total {
                    0 => words().get(msg::RETRY_NONE),
                    _ => words().with(
                        msg::RETRY_DONE,
                        &[("solved", series.solved().min(total).into()), ("total", total.into())],
                    ),
                };
                let answered = all
                    .iter()
                    .enumerate()
                    .map(|(index, own)| answered(own, series.was_solved(index)))
                    .collect();
                let back = back.clone();
                view! {
                    <Recap title=words().get(msg::RETRY_TITLE) detail answered>
                        <a class="button primary" href=back>{t(msg::RETRY_BACK)}</a>
                        <a class="button" href=Route::Train.href()>{t(msg::TRAIN_SESSION)}</a>
                    </Recap>
                }
                .into_any()
            }
        })
    }
}

fn answered(Exercise { puzzle, comment, .. }: &Exercise, is_solved: bool) -> Answered {
    let (position, side) = (puzzle.position(), puzzle.side());
    let in_review = Place { orientation: Some(side), ..Place::at(puzzle.ply() + 1) };
    let played = line_of_moves(&position, puzzle.verdict.played.moves.get(..1).unwrap_or_default());
    Answered {
        recall: Some(if is_solved { Recall::Solved } else { Recall::Failed }),
        board: thumbnail::of_position(&position),
        link: view! { <a href=Route::Game(puzzle.game.clone(), in_review).href()>{t(msg::RECAP_INSTEAD)}" "{played}" · "{t(msg::HOME_SEE_WHY)}</a> }.into_any(),
        theme: comment.main_theme().map(|theme| words().theme(theme)),
    }
}
