//! The review of one game.

mod marks;
mod progress;
mod report;
mod retry;
mod screen;
mod summary;
mod times;
mod walk;

use kibitz_app::{
    calls::{ReviewGame, ViewGame, ViewReview},
    replies::{OpenError, ReviewSoFar},
    screens::Place,
};
use kibitz_core::id::GameId;
use leptos::prelude::*;

use crate::{
    follow::follow,
    library, msg,
    status::Status,
    widgets::{Empty, once},
    words::t,
};

/// Puts the game's review first, and follows the game and its review.
#[component]
pub fn GamePage(
    id: GameId,
    place: Place,
    /// A share link's payload and review, which is shown instead.
    #[prop(optional)]
    received: Option<(String, Box<ReviewSoFar>)>,
) -> impl IntoView {
    let (status, id) = (Status::get(), StoredValue::new(id));
    let stored = follow(move || Some(ViewGame { id: id.get_value() }));
    let game = Memo::new(move |_| stored.value.get()?.ok());
    let key = Memo::new(move |_| Some(game.read().as_ref()?.summary.analysis.clone()));
    let (payload, received) = received.unzip();
    let so_far = match received {
        Some(review) => RwSignal::new(Some(Some(review))),
        None => {
            stored.edit(ReviewGame { id: id.get_value(), afresh: false }, |_| ());
            follow(move || Some(ViewReview { id: id.get_value(), key: key.get()? })).value
        }
    };
    let shown = Memo::new(move |_| match stored.value.read().as_ref()? {
        Ok(_) => matches!(*so_far.read(), Some(Some(_))).then_some(Ok(())),
        Err(error) => Some(Err(*error)),
    });

    move || {
        Some(match shown.get()? {
            Ok(()) => view! { <screen::Screen first=*game.get_untracked()? game so_far place=place.clone() payload=payload.clone() /> }.into_any(),
            Err(OpenError::Unknown) => view! { <Empty text=t(msg::GAME_UNKNOWN) /> }.into_any(),
            Err(OpenError::Damaged) => view! { <Empty text=t(msg::GAME_DAMAGED) /> }.into_any(),
            Err(OpenError::Binned) => view! {
                <div class="empty" role="alert">
                    <p>{t(msg::GAME_BINNED)}</p>
                    <button class="button primary" on:click=once(move || library::restore(vec![id.get_value()], status))>{t(msg::BIN_RESTORE)}</button>
                </div>
            }
            .into_any(),
        })
    }
}
