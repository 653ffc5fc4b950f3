//! The review of one game.

mod coaching;
mod progress;
mod report;
mod screen;
mod times;

use kibitz_core::{id::GameId, review::Review};
use kibitz_web::{
    calls::{OpenError, OpenGame, OpenedGame},
    events::Event,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{backend, widgets::Empty, words::t};

/// Loads the game, and keeps its review up to date.
#[component]
pub fn GamePage(id: GameId, ply: Option<usize>) -> impl IntoView {
    let opened = RwSignal::new(None::<Result<Box<OpenedGame>, OpenError>>);
    let review = RwSignal::new(Review::default());
    backend::on_event(move |event| {
        if let Event::Reviewed(key, grown) = event
            && opened.with_untracked(|opened| matches!(opened, Some(Ok(game)) if game.key == *key))
        {
            review.set(Review::clone(grown));
        }
    });
    spawn_local(async move {
        let mut answer = backend::ask(OpenGame { id }).await;
        if let Ok(game) = &mut answer {
            review.try_set(std::mem::take(&mut game.review));
        }
        opened.try_set(Some(answer));
    });

    move || {
        opened.get().map(|opened| match opened {
            Ok(opened) => view! { <screen::Screen opened=*opened review ply /> }.into_any(),
            Err(OpenError::Unknown) => view! { <Empty text=t("game-unknown") /> }.into_any(),
            Err(OpenError::Damaged) => view! { <Empty text=t("game-damaged") /> }.into_any(),
        })
    }
}
