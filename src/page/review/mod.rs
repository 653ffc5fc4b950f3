//! The review of one game.

mod coaching;
mod progress;
mod report;
mod screen;
mod summary;
mod times;

use kibitz_core::{coach::CoachLines, id::GameId, review::Review};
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
    let (review, lines) = (RwSignal::new(Review::default()), RwSignal::new(CoachLines::default()));
    backend::on_event(move |event| {
        if let Event::Reviewed(key, grown, found) = event
            && opened.with_untracked(|opened| matches!(opened, Some(Ok(game)) if game.key == *key))
        {
            lines.set(found.clone());
            review.set(Review::clone(grown));
        }
    });
    spawn_local(async move {
        let mut answer = backend::ask(OpenGame { id }).await;
        if let Ok(game) = &mut answer {
            lines.try_set(std::mem::take(&mut game.lines));
            review.try_set(std::mem::take(&mut game.review));
        }
        opened.try_set(Some(answer));
    });

    move || {
        opened.get().map(|opened| match opened {
            Ok(opened) => view! { <screen::Screen opened=*opened review lines ply /> }.into_any(),
            Err(OpenError::Unknown) => view! { <Empty text=t("game-unknown") /> }.into_any(),
            Err(OpenError::Damaged) => view! { <Empty text=t("game-damaged") /> }.into_any(),
        })
    }
}
