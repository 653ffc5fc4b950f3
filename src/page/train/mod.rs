//! Train: today's session and the plan, and the frame that the insights, the openings and the history share with it.

pub mod advice;
pub mod history;
pub mod logged;
pub mod plan;
pub mod today;

use leptos::prelude::*;

use crate::{
    msg,
    profiles::ProfileChoice,
    route::Route,
    widgets::small::Icon,
    words::{set_title, t},
};

/// `title` is the id of the open tab's name.
#[component]
pub fn Frame(title: &'static str, children: Children) -> impl IntoView {
    set_title(t(title));
    let tabs = [
        (Route::Train, msg::TRAIN_TODAY),
        (Route::Insights(String::new()), msg::NAV_INSIGHTS),
        (Route::Openings(String::new()), msg::TRAIN_OPENINGS),
        (Route::History, msg::TRAIN_HISTORY),
    ];
    let tab = move |(to, name): (Route, &'static str)| view! { <a href=to.href() aria-current=(name == title).then_some("page")>{t(name)}</a> };
    view! {
        <div class="page wide">
            <div class="section-head"><h1>{t(msg::NAV_TRAIN)}</h1><ProfileChoice /></div>
            <nav class="tabs" aria-label=t(msg::NAV_TRAIN)>{tabs.map(tab)}</nav>
            {children()}
        </div>
    }
}

/// A page that Train leads to. `title` is a message's id.
#[component]
pub fn Subpage(title: &'static str, children: Children) -> impl IntoView {
    set_title(t(title));
    view! {
        <div class="page wide subpage">
            <div class="section-head">
                <a class="icon-button" href=Route::Train.href() aria-label=t(msg::NAV_TRAIN) title=t(msg::NAV_TRAIN)><Icon name="previous" /></a>
                <h1>{t(title)}</h1>
                <ProfileChoice />
            </div>
            {children()}
        </div>
    }
}
