use kibitz_app::{
    import::payload::{self, BadLink},
    library::arrival::Arrival,
    screens::place::Place,
    sharing::{calls::OpenShared, exchange::Shared},
};
use kibitz_pgn as pgn;
use leptos::{prelude::*, task::spawn_local};

use super::arrival::tell_of_game;
use crate::{backend, msg, review::GamePage, route::Route, status::Status, widgets::Empty, words::words};

/// Keeps the game that a link carries, and shows the link's review or goes on to the device's own.
#[component]
pub fn SharedPage(payload: String, place: Place) -> impl IntoView {
    let (opened, call) =
        (RwSignal::new(None), OpenShared { payload: payload.clone(), review: place.review.clone() });
    let status = Status::get();
    spawn_local(async move {
        let reply = backend::ask(call).await;
        // A link is opened again at every reload, which is no news.
        if let Some(shared) = reply.as_ref().ok().filter(|shared| shared.arrival != Arrival::Known) {
            tell_of_game(status, shared.arrival.clone(), String::new());
        }
        opened.try_set(Some(reply));
    });
    move || match opened.get()? {
        Ok(Shared { id, received: Some(review), .. }) => {
            Some(view! { <GamePage id place=place.clone() received=(payload.clone(), review) /> }.into_any())
        }
        Ok(Shared { id, received: None, .. }) => {
            Route::Game(id, Place { review: None, ..place.clone() }).replace();
            None
        }
        Err(bad) => {
            let text = move || match bad {
                BadLink::Damaged => link_trouble(&bad),
                _ => format!("{} {}", words().get(msg::SHARE_NOT_OPENED), link_trouble(&bad)),
            };
            Some(view! { <div role="alert"><Empty text /></div> }.into_any())
        }
    }
}

/// The cause, for the sender and the receiver alike.
pub fn link_trouble(bad: &BadLink) -> String {
    let past = |id: &str, limit: usize| words().with(id, &[("limit", limit.into())]);
    match bad {
        BadLink::Damaged => words().get(msg::SHARE_BAD_LINK),
        BadLink::TooLarge => past(msg::SHARE_TOO_LARGE, payload::MAX_PGN_BYTES / 1_000_000),
        BadLink::TooManyMoves => past(msg::SHARE_TOO_MANY_MOVES, payload::MAX_MOVES),
        BadLink::LongNote => past(msg::SHARE_LONG_NOTE, pgn::MAX_NOTE_CHARS),
        BadLink::LongTag => past(msg::SHARE_LONG_TAG, pgn::MAX_TAG_CHARS),
        BadLink::Unreadable(problem) => words().problem(problem),
    }
}
