use kibitz_app::screens::{Lens, Task};
use kibitz_core::training::Puzzle;
use leptos::prelude::*;

use super::walk::Walk;
use crate::{practice::DrillScreen, study::Study};

/// The puzzle of one move, in the review's place. After a retry the walk goes on, and after a guess the game does.
#[component]
pub fn RetryInPlace(study: Study, walk: Walk, puzzle: Puzzle) -> impl IntoView {
    let task = if untrack(|| study.lens()) == Some(Lens::Guess) { Task::Guess } else { Task::Retry };
    let ply = puzzle.moves.len();
    let go_on = move |()| match task {
        Task::Guess => {
            study.go_to_ply(ply + 2);
            study.look(study.whole_review.read_untracked().verdict(ply + 2).map(|_| Lens::Guess));
        }
        _ if untrack(|| study.game_ply()).is_some() => walk.go_on(),
        _ => study.look(None),
    };
    view! { <DrillScreen puzzle task on_next=go_on on_skip=go_on on_close=move |()| study.look(None) /> }
}
