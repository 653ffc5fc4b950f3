use kibitz_words::Language;
use leptos::prelude::*;

use crate::{
    browser, keys, msg,
    platform::{self, Platform},
    route::Route,
    settings,
    status::Status,
    widgets::{Icon, IconButton},
    words::{counted, t},
};

#[component]
pub fn Header(route: RwSignal<Route>) -> impl IntoView {
    let menu_open = RwSignal::new(false);
    let (status, has_update) = (Status::get(), Platform::get().has_update);
    let link = move |to: Route, icon: &'static str, label: &'static str| {
        let (href, own) = (to.href(), std::mem::discriminant(&to));
        let current = move || route.with(|route| std::mem::discriminant(route) == own);
        let waiting = move || match to {
            Route::Library => {
                Some((status.queue.with(Vec::len), msg::QUEUE_LEFT)).filter(|(count, _)| *count > 1)
            }
            Route::Practice => Some((status.due.get(), msg::PRACTICE_DUE)).filter(|(count, _)| *count > 0),
            _ => None,
        };
        view! {
            <a href=href aria-current=move || current().then_some("page") on:click=move |_| menu_open.set(false)>
                <Icon name=icon />
                {t(label)}
                {move || waiting().map(|(count, what)| view! { <span class="count" title=counted(what, count)>{count}</span> })}
            </a>
        }
    };
    let languages = Language::ALL.map(|language| {
        view! {
            <option value=language.tag() lang=language.tag() prop:selected=move || settings::language() == language>
                {language.name()}
            </option>
        }
    });

    view! {
        <header class="header">
            <a class="brand" href=Route::Start.href()>
                <img src=format!("{}/icon.svg", browser::release()) alt="" width="28" height="28" />
                "Kibitz"
            </a>
            {move || menu_open.get().then(|| keys::on_escape(move || menu_open.set(false)))}
            <div class="menu-backdrop" hidden=move || !menu_open.get() on:click=move |_| menu_open.set(false)></div>
            <nav id="pages" class:open=menu_open aria-label=t(msg::NAV_LABEL)>
                {link(Route::Start, "home", msg::NAV_START)}
                {link(Route::Library, "library", msg::NAV_LIBRARY)}
                {link(Route::Play(None), "play", msg::NAV_PLAY)}
                {link(Route::Practice, "practice", msg::NAV_PRACTICE)}
                {link(Route::Insights, "insights", msg::NAV_INSIGHTS)}
                {link(Route::analysis(None), "analysis", msg::NAV_ANALYSIS)}
                {link(Route::Method, "info", msg::NAV_METHOD)}
                {link(Route::Settings, "settings", msg::NAV_SETTINGS)}
            </nav>
            <Show when=move || has_update.get()>
                <button class="button primary update" title=t(msg::UPDATE_HINT) on:click=|_| platform::update()>{t(msg::UPDATE_BUTTON)}</button>
            </Show>
            <select
                class="quiet"
                aria-label=t(msg::SETTINGS_LANGUAGE)
                on:change=|event| settings::change(|settings| settings.language = event_target_value(&event).parse().ok())
            >
                {languages}
            </select>
            <IconButton icon="theme" label=msg::SETTINGS_SWITCH_THEME on:click=|_| settings::toggle_theme() />
            <IconButton
                icon="menu"
                label=msg::NAV_MENU
                attr:aria-controls="pages"
                attr:aria-expanded=move || menu_open.get().to_string()
                on:click=move |_| menu_open.update(|open| *open = !*open)
            />
        </header>
    }
}
