//! Every comment of a finished review, which its summary needs. They are made a few at a time, so that the page keeps answering.

use gloo_timers::future::TimeoutFuture;
use kibitz_core::{
    coach::{Coach, CoachLines, Comment},
    game::Game,
    review::Review,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{backend, browser, reactive::effect};

const MILLIS_AT_ONCE: f64 = 10.0;

/// Empty until they are all there.
pub(super) fn commentary(
    game: StoredValue<Game>,
    review: Memo<Review>,
    lines: Memo<CoachLines>,
) -> RwSignal<Vec<Comment>> {
    let (all, round) = (RwSignal::new(Vec::new()), StoredValue::new(0));
    effect(move || {
        let own = backend::fresh_number();
        round.set_value(own);
        if review.read().report.is_none() {
            all.maybe_update(|all| !std::mem::take(all).is_empty());
            return None;
        }
        let (game, review, lines) = (game.get_value(), review.get(), lines.get());
        spawn_local(async move {
            let (coach, mut comments, mut deadline) = (Coach::new(&game, &review, &lines), Vec::new(), 0.0);
            for ply in 0..game.plies() {
                if browser::now() > deadline {
                    TimeoutFuture::new(0).await;
                    deadline = browser::now() + MILLIS_AT_ONCE;
                }
                let Some(comment) =
                    round.try_get_value().filter(|now| *now == own).and_then(|_| coach.comment(ply))
                else {
                    return;
                };
                comments.push(comment);
            }
            all.try_set(comments);
        });
        Some(())
    });
    all
}
