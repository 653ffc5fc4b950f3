//! The review of one game.

mod coaching;
mod progress;
mod report;
mod screen;
mod summary;
mod times;

use kibitz_app::{
    calls::{ReviewGame, ViewGame, ViewReview},
    replies::OpenError,
};
use kibitz_core::id::GameId;
use leptos::prelude::*;

use crate::{
    follow::follow,
    library,
    status::Status,
    widgets::{Empty, once},
    words::t,
};

/// Puts the game's review first, and follows the game and its review.
#[component]
pub fn GamePage(id: GameId, ply: Option<usize>) -> impl IntoView {
    let (status, id) = (Status::get(), StoredValue::new(id));
    let stored = follow(move || Some(ViewGame { id: id.get_value() }));
    stored.edit(ReviewGame { id: id.get_value(), afresh: false }, |_| ());
    let game = Memo::new(move |_| stored.value.get()?.ok());
    let key = Memo::new(move |_| Some(game.read().as_ref()?.summary.analysis.clone()));
    let so_far = follow(move || Some(ViewReview { id: id.get_value(), key: key.get()? })).value;
    let shown = Memo::new(move |_| match stored.value.read().as_ref()? {
        Ok(_) => matches!(*so_far.read(), Some(Some(_))).then_some(Ok(())),
        Err(error) => Some(Err(*error)),
    });

    move || {
        Some(match shown.get()? {
            Ok(()) => view! { <screen::Screen first=*game.get_untracked()? game so_far ply /> }.into_any(),
            Err(OpenError::Unknown) => view! { <Empty text=t("game-unknown") /> }.into_any(),
            Err(OpenError::Damaged) => view! { <Empty text=t("game-damaged") /> }.into_any(),
            Err(OpenError::Binned) => view! {
                <div class="empty" role="alert">
                    <p>{t("game-binned")}</p>
                    <button class="button primary" on:click=once(move || library::restore(id.get_value(), status))>{t("bin-restore")}</button>
                </div>
            }
            .into_any(),
        })
    }
}
