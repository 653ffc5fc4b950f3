//! How the last look for an account's games went.

use js_sys::{Date, Object, Reflect};
use kibitz_app::{
    accounts::{
        calls::{CheckAccounts, ViewAccounts},
        check::{Followed, Freshness},
    },
    sites::site::Site,
};
use leptos::prelude::*;

use crate::{
    backend,
    follow::follow,
    memo::Memo,
    msg, profiles,
    route::Route,
    words::{counted, fetch_error, t, words},
};

/// The accounts of the profile in use, once they are known. They are asked for only while `is_wanted`.
pub fn followed(is_wanted: impl Fn() -> bool + 'static) -> Memo<Option<Vec<Followed>>> {
    let all = follow(move || is_wanted().then_some(ViewAccounts {})).value;
    Memo::new(move |_| {
        let profile = profiles::id();
        Some(all.get()?.into_iter().filter(|own| own.account.profile == profile).collect())
    })
}

pub fn look_now() {
    backend::tell(CheckAccounts { profile: untrack(profiles::id) });
}

/// A time in milliseconds since 1970, as the language writes it.
pub fn when(millis: u64) -> String {
    let options = Object::new();
    for (part, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &part.into(), &style.into());
    }
    Date::new(&(millis as f64).into()).to_locale_string(words().language().tag(), &options).into()
}

pub fn in_full(followed: &Followed) -> String {
    let Followed { account, check, .. } = followed;
    match followed.freshness() {
        Freshness::Looking => words().get(msg::ACCOUNT_LOOKING),
        Freshness::Failed(trouble) => fetch_error(account.site, trouble),
        Freshness::NotLookedAt => words().get(msg::ACCOUNT_NOT_LOOKED_AT),
        Freshness::UpToDate(time) => {
            let at = |id, time| words().with(id, &[("time", when(time).into())]);
            let start = account.coverage.start().filter(|start| *start > 0);
            let sentences = [
                Some(at(msg::ACCOUNT_UP_TO_DATE, time)),
                Some(counted(msg::ACCOUNT_FOUND, check.new_games)),
                start.map(|start| at(msg::ACCOUNT_GOES_BACK, start)),
                (account.site == Site::ChessCom).then(|| words().get(msg::ACCOUNT_LAG)),
            ];
            Vec::from_iter(sentences.into_iter().flatten()).join(" ")
        }
    }
}

/// What has become of the accounts, for a start page that has no games to show yet.
#[component]
pub fn FirstGames() -> impl IntoView {
    let all = followed(backend::is_awake);
    let notice = |own: Followed| {
        let (freshness, state) = (own.freshness(), in_full(&own));
        view! {
            <div class="notice row" class:bad=matches!(freshness, Freshness::Failed(_)) role="status">
                <p><b>{format!("{} ({})", own.account.name, own.account.site.name())}</b>" "{state}</p>
                <div class="actions">
                    <button class="button" disabled=freshness == Freshness::Looking on:click=|_| look_now()>{t(msg::ACCOUNT_CHECK)}</button>
                    <a class="button" href=Route::Accounts.href()>{t(msg::ACCOUNT_HEADING)}</a>
                </div>
            </div>
        }
    };
    move || all.get().into_iter().flatten().map(notice).collect_view()
}
