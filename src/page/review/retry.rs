use kibitz_app::{
    practice::{drill::Task, exercise::Exercise},
    screens::place::Overlay,
};
use leptos::prelude::*;

use super::walk::Walk;
use crate::{keys, practice::drill::DrillScreen, study::Study};

/// The puzzle of one move, in the review's place. After a retry the walk goes on, and after a guess the game does.
#[component]
pub fn RetryInPlace(study: Study, walk: Walk, exercise: Exercise) -> impl IntoView {
    let task = if untrack(|| study.overlay()) == Some(Overlay::Guess) { Task::Guess } else { Task::Retry };
    let ply = exercise.puzzle.ply();
    let go_on = move |()| match task {
        Task::Guess => {
            study.go_to_ply(ply + 2);
            study.look(study.commentary.read_untracked().review.verdict(ply + 2).map(|_| Overlay::Guess));
        }
        _ if untrack(|| study.game_ply()).is_some() => walk.go_on(),
        _ => study.look(None),
    };
    // Whoever would rather not look for the move still gets its explanation.
    let skip = move |()| if task == Task::Guess { go_on(()) } else { study.look(None) };
    keys::on_key(move |key| key.eq_ignore_ascii_case("n").then(|| skip(())).is_some());
    view! { <DrillScreen exercise task on_next=go_on on_skip=skip on_close=move |()| study.look(None) /> }
}
