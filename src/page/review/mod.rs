//! The review of one game.

pub mod bookmarks;
mod marks;
mod progress;
mod report;
mod retry;
mod screen;
mod summary;
mod times;
mod walk;

use kibitz_app::{
    library::{calls::ViewGame, games::OpenError},
    reviews::{
        calls::{OpenReview, ViewReview},
        commentator::ReviewSoFar,
    },
    screens::place::Place,
};
use kibitz_review::id::GameId;
use leptos::prelude::*;

use crate::{
    follow::follow,
    library::bin,
    memo::Memo,
    msg, profiles,
    route::Route,
    status::Status,
    widgets::small::{Empty, once},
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
    let id = StoredValue::new(id);
    let stored = follow(move || Some(ViewGame { id: id.get_value() })).foreseeing();
    let game = Memo::new(move |_| stored.value.get()?.ok());
    // A review, and all that is drawn of it, is of one list of moves and one set of tags.
    let shown = Memo::new(move |_| {
        Some(
            stored
                .value
                .read()
                .as_ref()?
                .as_ref()
                .map(|own| (own.summary.analysis.moves().to_owned(), own.game.tags.clone()))
                .map_err(|error| *error),
        )
    });
    let first_place = StoredValue::new(Some(bookmarks::opening_place(&id.read_value(), place)));
    let received = StoredValue::new(received);
    let reviewed = move || {
        let place = first_place.write_value().take().unwrap_or_else(|| match Route::current() {
            Route::Game(_, place) | Route::Shared(_, place) => place,
            _ => Place::default(),
        });
        let (payload, received) = received.write_value().take().unzip();
        let so_far = match received {
            Some(review) => RwSignal::new(Some(Some(review))),
            None => {
                stored.edit(OpenReview { id: id.get_value() }, |_| ());
                let key = Memo::new(move |_| Some(game.read().as_ref()?.summary.analysis.clone()));
                follow(move || Some(ViewReview { id: id.get_value(), key: key.get()? })).value
            }
        };
        let has_come = Memo::new(move |had: Option<&bool>| {
            had == Some(&true) || matches!(*so_far.read(), Some(Some(_))) && profiles::are_known()
        });
        move || {
            let first = *game.get_untracked().filter(|_| has_come.get())?;
            Some(view! { <screen::Screen first game so_far place=place.clone() payload=payload.clone() /> })
        }
    };

    move || {
        Some(match shown.get()? {
            Ok(_) if game.read_untracked().as_ref()?.game.plies() == 0 => {
                Route::Scoresheet(id.get_value(), None).replace();
                return None;
            }
            Ok(_) => untrack(reviewed).into_any(),
            Err(error) => unopened(error, id.get_value()),
        })
    }
}

pub fn unopened(error: OpenError, id: GameId) -> AnyView {
    let status = Status::get();
    match error {
        OpenError::Unknown => view! { <Empty text=t(msg::GAME_UNKNOWN) /> }.into_any(),
        OpenError::Damaged => view! { <Empty text=t(msg::GAME_DAMAGED) /> }.into_any(),
        OpenError::Binned => view! {
            <div class="empty" role="alert">
                <p>{t(msg::GAME_BINNED)}</p>
                <button class="button primary" on:click=once(move || bin::restore(vec![id.clone()], status))>{t(msg::BIN_RESTORE)}</button>
            </div>
        }
        .into_any(),
    }
}
