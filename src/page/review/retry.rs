use kibitz_app::{
    practice::{drill::Task, exercise::Exercise},
    screens::place::Overlay,
};
use leptos::prelude::*;

use super::walk::Walk;
use crate::{practice::drill::DrillScreen, study::Study};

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
    view! { <DrillScreen exercise task on_next=go_on on_skip=go_on on_close=move |()| study.look(None) /> }
}
