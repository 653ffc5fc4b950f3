use kibitz_app::{
    import::payload::BadLink,
    library::arrival::Arrival,
    screens::place::Place,
    sharing::{calls::OpenShared, exchange::Shared},
};
use leptos::{prelude::*, task::spawn_local};

use super::arrival::tell_of_game;
use crate::{
    backend, msg,
    review::GamePage,
    route::Route,
    status::Status,
    widgets::small::Empty,
    words::{link_trouble, words},
};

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
