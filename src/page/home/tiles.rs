//! What is new, what is due, and what to work on.

use kibitz_app::{
    accounts::check::Freshness,
    course::session::SessionPage,
    library::{calls::ViewLibrary, filter::Filter, search::Order},
    screens::course_place::CoursePlace,
    sites::error::FetchError,
};
use leptos::prelude::*;

use super::visit;
use crate::{
    accounts::freshness,
    follow::follow,
    library::notices::QueueNotice,
    memo::Memo,
    msg, profiles,
    route::Route,
    train::{
        advice, plan,
        today::{self, NextPosition},
    },
    words::{counted, fetch_error, t, words},
};

/// Its heading, a line more, and the one thing to do.
#[derive(Clone, PartialEq)]
struct Advice {
    title: String,
    detail: String,
    action: &'static str,
    step: Step,
    is_urgent: bool,
}

#[derive(Clone, PartialEq)]
enum Step {
    Go(Route),
    Look,
    /// The games that have come, and a look for more.
    GoOrLook(Route),
}

fn tile(kind: &'static str, advice: Memo<Option<Advice>>, picture: Option<AnyView>) -> impl IntoView {
    let is_pictured = picture.is_some();
    let content = move || {
        let Advice { title, detail, action, step, is_urgent } = advice.get()?;
        let button = match step {
            Step::Go(to) => {
                view! { <a class="button" class:primary=is_urgent href=to.href()>{t(action)}</a> }.into_any()
            }
            Step::GoOrLook(to) => view! {
                <div class="tile-actions">
                    <a class="button" href=to.href()>{t(action)}</a>
                    <button class="button" on:click=|_| freshness::look_now()>{t(msg::ACCOUNT_CHECK)}</button>
                </div>
            }
            .into_any(),
            Step::Look => {
                view! { <button class="button" on:click=|_| freshness::look_now()>{t(action)}</button> }
                    .into_any()
            }
        };
        Some(view! {
            <div><p class="tile-title">{title}</p><p class="hint">{detail}</p></div>
            {button}
        })
    };
    view! { <section class="card tile" class:today=is_pictured aria-busy=move || advice.read().is_none().to_string()>{picture}<h2 class="eyebrow">{t(kind)}</h2>{content}</section> }
}

fn new_games() -> Memo<Option<Advice>> {
    let filter = Filter { added: Some(visit::previous()), order: Some(Order::Date), ..Filter::default() };
    let (to, followed) = (Route::Library(filter.query()), freshness::followed(|| true));
    let listing = follow(move || {
        Some(ViewLibrary {
            profile: profiles::id(),
            filter: filter.clone(),
            language: words().language(),
            limit: 0,
        })
    });
    Memo::new(move |_| {
        let (listing, followed) = (listing.value.get()?, followed.get()?);
        // The account that is furthest from being up to date speaks for all.
        let worst = followed.iter().min_by_key(|own| match own.freshness() {
            Freshness::Failed(_) => (0, 0),
            Freshness::Looking => (1, 0),
            Freshness::NotLookedAt => (2, 0),
            Freshness::UpToDate(time) => (3, time),
        });
        let name = worst.map(|own| own.account.name.as_str()).unwrap_or_default();
        let worst = worst.map(|own| (own.account.site, own.freshness()));
        let is_fresh = |time: u64| time >= visit::previous();
        let state = match worst {
            None => words().get(msg::HOME_FOLLOW_HINT),
            Some((_, Freshness::Looking)) => words().get(msg::ACCOUNT_LOOKING),
            Some((site, Freshness::Failed(trouble))) => format!("{name}: {}", fetch_error(site, trouble)),
            Some((_, Freshness::NotLookedAt)) => words().get(msg::ACCOUNT_NOT_LOOKED_AT),
            Some((_, Freshness::UpToDate(time))) => {
                let id = if is_fresh(time) { msg::ACCOUNT_UP_TO_DATE } else { msg::HOME_LAST_LOOK };
                words().with(id, &[("time", freshness::when(time).into())])
            }
        };
        let is_settled = worst
            .is_none_or(|(_, freshness)| matches!(freshness, Freshness::UpToDate(time) if is_fresh(time)));
        let (action, step) = match listing.found {
            1.. if followed.is_empty() => (msg::HOME_SEE_GAMES, Step::Go(to.clone())),
            1.. if is_settled => (msg::HOME_SEE_GAMES, Step::GoOrLook(to.clone())),
            _ if followed.is_empty() => (msg::HOME_FOLLOW, Step::Go(Route::Accounts)),
            // Looking again would not help.
            _ if matches!(worst, Some((_, Freshness::Failed(FetchError::NotFound | FetchError::Closed)))) => {
                (msg::ACCOUNT_HEADING, Step::Go(Route::Accounts))
            }
            _ => (msg::ACCOUNT_CHECK, Step::Look),
        };
        let title = match listing.found {
            0 if !is_settled => words().get(msg::HOME_ANY_NEW_GAMES),
            found => counted(msg::HOME_NEW_GAMES, found),
        };
        let results = (is_settled && listing.results != [0; 3]).then(|| advice::results(listing.results));
        Some(Advice { title, detail: results.unwrap_or(state), action, step, is_urgent: false })
    })
}

fn practice(page: Memo<Option<SessionPage>>) -> Memo<Option<Advice>> {
    Memo::new(move |_| {
        let page = page.get()?;
        let ((title, detail), (action, to)) =
            (advice::session_state(&page, profiles::minutes()), today::way_in(&page));
        Some(Advice { title, detail, action, step: Step::Go(to), is_urgent: true })
    })
}

fn lesson() -> Memo<Option<Advice>> {
    let page = plan::followed();
    Memo::new(move |_| {
        let page = page.get()?;
        let (topic, detail) = advice::lesson(&page)?;
        let (action, to) = match page.goals.iter().any(|goal| goal.topic == topic) {
            true => (msg::HOME_SEE_PLAN, Route::Train),
            false => (msg::HOME_LEARN, Route::course(&CoursePlace::Lesson(topic.clone(), None))),
        };
        Some(Advice {
            title: advice::topic_name(&topic),
            detail,
            action,
            step: Step::Go(to),
            is_urgent: false,
        })
    })
}

#[component]
pub fn Tiles() -> impl IntoView {
    let page = today::followed(Filter::default);
    view! {
        {tile(msg::TRAIN_SESSION, practice(page), Some(view! { <NextPosition page /> }.into_any()))}
        {tile(msg::HOME_SINCE, new_games(), None)}
        {tile(msg::HOME_LESSON, lesson(), None)}
        <QueueNotice />
    }
}
