//! Train: today's session and the plan, and the frame that the insights, the openings and the history share with it.

pub mod advice;
pub mod history;
pub mod next_position;
pub mod plan;
pub mod today;

use leptos::prelude::*;

use crate::{
    msg,
    profiles::ProfileChoice,
    route::Route,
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
