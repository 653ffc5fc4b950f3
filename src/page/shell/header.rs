use kibitz_app::course::agenda::cards_left;
use leptos::prelude::*;

use crate::{
    browser, msg,
    platform::{self, Platform},
    profiles,
    route::Route,
    status::Status,
    widgets::small::Icon,
    words::{counted, t},
};

/// The one of the five places that a page belongs to.
fn place_of(route: &Route) -> Route {
    match route {
        Route::Start | Route::Picker | Route::Accounts => Route::Start,
        Route::Library(_) | Route::Game(..) | Route::Shared(..) | Route::Retry(..) => Route::library(),
        Route::Enter(_) | Route::Scoresheet(..) => Route::library(),
        Route::Train
        | Route::Course(_)
        | Route::Practice(_)
        | Route::Insights(_)
        | Route::Openings(_)
        | Route::History => Route::Train,
        Route::Analysis(..) | Route::Editor(_) => Route::analysis(None),
        Route::Play(_) => Route::Play(None),
        Route::Settings | Route::Method => Route::Settings,
        Route::Unknown => Route::Unknown,
    }
}

#[component]
pub fn Header(route: RwSignal<Route>) -> impl IntoView {
    let (status, has_update) = (Status::get(), Platform::get().has_update);
    let current = move |place: Route| move || (place_of(&route.read()) == place).then_some("page");
    let link = move |to: Route, icon: &'static str, label: &'static str| {
        let (href, current) = (to.href(), current(to.clone()));
        let waiting = move || match to {
            Route::Library(_) => {
                Some((status.queue.with(Vec::len), msg::QUEUE_LEFT)).filter(|(count, _)| *count > 1)
            }
            Route::Train => {
                Some((cards_left(status.deck.read().as_ref()?, profiles::minutes()), msg::NAV_DUE))
                    .filter(|(count, _)| *count > 0)
            }
            _ => None,
        };
        view! {
            <a href=href aria-current=current>
                <Icon name=icon />
                {t(label)}
                {move || waiting().map(|(count, what)| view! { <span class="count" title=counted(what, count)>{count}</span> })}
            </a>
        }
    };

    view! {
        <header class="header">
            <a class="brand" href=Route::Start.href()>
                <img src=format!("{}/icon.svg", browser::release()) alt="" width="28" height="28" />
                "Kibitz"
            </a>
            <nav aria-label=t(msg::NAV_LABEL)>
                {link(Route::Start, "home", msg::NAV_START)}
                {link(Route::library(), "library", msg::NAV_LIBRARY)}
                {link(Route::Train, "practice", msg::NAV_TRAIN)}
                {link(Route::analysis(None), "analysis", msg::NAV_ANALYSE)}
                {link(Route::Play(None), "play", msg::NAV_PLAY)}
            </nav>
            <Show when=move || has_update.get()>
                <button class="button primary update" title=t(msg::UPDATE_HINT) on:click=|_| platform::update()>{t(msg::UPDATE_BUTTON)}</button>
            </Show>
            <a class="icon-button" href=Route::Settings.href() aria-current=current(Route::Settings) aria-label=t(msg::NAV_SETTINGS) title=t(msg::NAV_SETTINGS)>
                <Icon name="settings" />
            </a>
        </header>
    }
}
