//! What is new, what is due, and what to work on.

use kibitz_app::{
    calls::{ViewAccounts, ViewLibrary, ViewPlan},
    screens::Filter,
};
use kibitz_core::search::Order;
use leptos::prelude::*;

use super::visit;
use crate::{
    follow::follow,
    library::QueueNotice,
    msg, profiles,
    route::Route,
    settings,
    status::Status,
    train,
    words::{counted, fetch_error, t, words},
};

/// Its heading, a line more, and the one thing to do.
#[derive(Clone, PartialEq)]
struct Advice {
    title: String,
    detail: String,
    action: &'static str,
    to: Route,
    is_urgent: bool,
}

fn tile(kind: &'static str, advice: Memo<Option<Advice>>) -> impl IntoView {
    let content = move || {
        let Advice { title, detail, action, to, is_urgent } = advice.get()?;
        Some(view! {
            <div><p class="tile-title">{title}</p><p class="hint" title=detail.clone()>{detail.clone()}</p></div>
            <a class="button" class:primary=is_urgent href=to.href()>{t(action)}</a>
        })
    };
    view! { <section class="card tile" aria-busy=move || advice.read().is_none().to_string()><h2>{t(kind)}</h2>{content}</section> }
}

fn new_games() -> Memo<Option<Advice>> {
    let filter = Filter { added: Some(visit::previous()), order: Some(Order::Date), ..Filter::default() };
    let (to, accounts) = (Route::Library(filter.query()), follow(|| Some(ViewAccounts {})).value);
    let listing = follow(move || {
        Some(ViewLibrary {
            profile: profiles::current(),
            filter: filter.clone(),
            language: words().language(),
            limit: 0,
        })
    });
    Memo::new(move |_| {
        let (listing, mut followed) = (listing.value.get()?, accounts.get()?);
        followed.retain(|own| own.account.profile == profiles::current().id);
        let trouble = followed.iter().find_map(|own| Some(fetch_error(own.account.site, own.check.trouble?)));
        let results = (listing.results != [0; 3]).then(|| train::results(listing.results));
        let usual = match () {
            () if followed.iter().any(|own| own.check.ended.is_none()) => msg::ACCOUNT_LOOKING,
            () if followed.is_empty() => msg::HOME_FOLLOW_HINT,
            () => msg::HOME_UP_TO_DATE,
        };
        let (action, to) = match listing.found {
            0 if followed.is_empty() => (msg::HOME_FOLLOW, Route::Accounts),
            0 => (msg::ACCOUNT_HEADING, Route::Accounts),
            _ => (msg::HOME_SEE_GAMES, to.clone()),
        };
        let detail = trouble.or(results).unwrap_or_else(|| words().get(usual));
        Some(Advice {
            title: counted(msg::HOME_NEW_GAMES, listing.found),
            detail,
            action,
            to,
            is_urgent: false,
        })
    })
}

fn practice() -> Memo<Option<Advice>> {
    let deck = Status::get().deck;
    Memo::new(move |_| {
        let deck = deck.get()?;
        let ((title, detail), is_urgent) = (train::session_state(&deck), deck.due > 0);
        let (action, to) = match is_urgent {
            true => (msg::TRAIN_START, Route::Practice(String::new())),
            false => (msg::TRAIN_HISTORY, Route::History),
        };
        Some(Advice { title, detail, action, to, is_urgent })
    })
}

fn lesson() -> Memo<Option<Advice>> {
    let page = follow(|| {
        let rating = settings::with(|settings| settings.rating);
        Some(ViewPlan { profile: profiles::current(), filter: Filter::default(), rating })
    });
    Memo::new(move |_| {
        let page = page.value.get()?;
        let (title, detail) = train::lesson(&page);
        Some(Advice { title, detail, action: msg::HOME_SEE_PLAN, to: Route::Train, is_urgent: false })
    })
}

#[component]
pub fn Tiles() -> impl IntoView {
    view! {
        <div class="tiles">{tile(msg::HOME_SINCE, new_games())}{tile(msg::TRAIN_SESSION, practice())}{tile(msg::HOME_LESSON, lesson())}</div>
        <QueueNotice />
    }
}
