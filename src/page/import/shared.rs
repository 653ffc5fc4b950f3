use kibitz_app::calls::OpenShared;
use leptos::{prelude::*, task::spawn_local};

use crate::{backend, route::Route, widgets::Empty, words::t};

/// Keeps the game that a link carries, and goes on to its review.
#[component]
pub fn SharedPage(payload: String) -> impl IntoView {
    let is_bad = RwSignal::new(false);
    spawn_local(async move {
        match backend::ask(OpenShared { payload }).await {
            Some(id) if !is_bad.is_disposed() => Route::Game(id, None).replace(),
            _ => drop(is_bad.try_set(true)),
        }
    });
    move || is_bad.get().then(|| view! { <Empty text=t("share-bad-link") /> })
}
