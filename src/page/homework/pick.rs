use kibitz_app::{
    homework::{calls::PickPosition, sheet::MOST_POSITIONS, stored::Picked},
    screens::course_place::CoursePlace,
};
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Chess, Position};

use crate::{
    backend, msg,
    route::Route,
    status::Status,
    widgets::small::once,
    words::{counted, t, words},
};

/// Adds a position to the homework that the user is setting.
#[component]
pub fn AddToHomework(#[prop(into)] position: Signal<Chess>) -> impl IntoView {
    let status = Status::get();
    let pick = move || {
        let call = PickPosition { position: position.get_untracked().into() };
        spawn_local(async move {
            let text = match backend::ask(call).await {
                Picked::Added(count) => counted(msg::HOMEWORK_PICKED, count),
                Picked::WasThere => words().get(msg::HOMEWORK_WAS_THERE),
                Picked::Full => counted(msg::HOMEWORK_FULL, MOST_POSITIONS),
            };
            status.offer(text, msg::HOMEWORK_HEADING, || Route::course(&CoursePlace::Homework).go());
        });
    };
    view! { <button class="button" disabled=move || position.read().legal_moves().is_empty() on:click=once(pick)>{t(msg::HOMEWORK_ADD)}</button> }
}
