use kibitz_words::Language;
use leptos::{ev, prelude::*};

use crate::{
    browser,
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
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && menu_open.get_untracked() {
            menu_open.set(false);
        }
    });
    let (status, has_update) = (Status::get(), Platform::get().has_update);
    let link = move |to: Route, icon: &'static str, label: &'static str| {
        let (href, own) = (to.href(), std::mem::discriminant(&to));
        let current = move || route.with(|route| std::mem::discriminant(route) == own);
        let waiting = move || match to {
            Route::Library => {
                Some((status.queue.with(Vec::len), "queue-left")).filter(|(count, _)| *count > 1)
            }
            Route::Practice => Some((status.due.get(), "practice-due")).filter(|(count, _)| *count > 0),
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
            <div class="menu-backdrop" hidden=move || !menu_open.get() on:click=move |_| menu_open.set(false)></div>
            <nav id="pages" class:open=menu_open aria-label=t("nav-label")>
                {link(Route::Start, "home", "nav-start")}
                {link(Route::Library, "library", "nav-library")}
                {link(Route::Play(None), "play", "nav-play")}
                {link(Route::Practice, "practice", "nav-practice")}
                {link(Route::Insights, "insights", "nav-insights")}
                {link(Route::Analysis(None), "analysis", "nav-analysis")}
                {link(Route::Method, "info", "nav-method")}
                {link(Route::Settings, "settings", "nav-settings")}
            </nav>
            <Show when=move || has_update.get()>
                <button class="button primary update" title=t("update-hint") on:click=|_| platform::update()>{t("update-button")}</button>
            </Show>
            <select
                class="quiet"
                aria-label=t("settings-language")
                on:change=|event| settings::change(|settings| settings.language = event_target_value(&event).parse().ok())
            >
                {languages}
            </select>
            <IconButton icon="theme" label="settings-switch-theme" on:click=|_| settings::toggle_theme() />
            <IconButton
                icon="menu"
                label="nav-menu"
                attr:aria-controls="pages"
                attr:aria-expanded=move || menu_open.get().to_string()
                on:click=move |_| menu_open.update(|open| *open = !*open)
            />
        </header>
    }
}
