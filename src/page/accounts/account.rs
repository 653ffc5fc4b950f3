//! One followed account, and what the user can say of it.

use kibitz_app::accounts::{
    calls::{AdjustAccount, Unfollow},
    check::{Followed, Freshness},
    following::AccountChoice,
};
use leptos::{prelude::*, task::spawn_local};

use super::{freshness, speeds::Speeds};
use crate::{
    backend,
    memo::Memo,
    msg, profiles,
    status::Status,
    widgets::{
        choice::{Choice, Switch},
        small::once,
    },
    words::{t, words},
};

#[component]
pub fn Account(first: Followed, followed: Memo<Vec<Followed>>) -> impl IntoView {
    let (status, site) = (Status::get(), first.account.site);
    let (key, name) = (StoredValue::new(first.account.key()), StoredValue::new(first.account.name.clone()));
    let latest = Memo::new(move |_| {
        followed.get().into_iter().find(|own| own.account.key() == *key.read_value()).unwrap_or(first.clone())
    });
    let adjust = move |choice| _ = backend::tell(AdjustAccount { key: key.get_value(), choice });
    let is_own = move || match profiles::current().plays_as(&name.read_value(), Some(site)) {
        true => Some(true),
        false => latest.read().account.is_someone_elses.then_some(false),
    };
    let say_whose = move |is_own: Option<bool>| adjust(AccountChoice::Own(is_own == Some(true)));
    let whose_hint = move || {
        words().get(match is_own() {
            None => msg::ACCOUNT_WHOSE_UNKNOWN,
            Some(true) => msg::ACCOUNT_WHOSE_OWN,
            Some(false) => msg::ACCOUNT_WHOSE_OTHER,
        })
    };
    // A coach who follows a pupil's account in that pupil's profile would not call it their own.
    let answer = |is_own| match (is_own, Some(profiles::current()).filter(|profile| !profile.id.is_first())) {
        (Some(true), Some(person)) => words().with(msg::ACCOUNT_THEIRS, &[("name", person.label.into())]),
        (Some(true), None) => words().get(msg::ACCOUNT_MINE),
        _ => words().get(msg::ACCOUNT_SOMEONE_ELSES),
    };
    let unfollow = move || {
        let call = Unfollow { key: key.get_value() };
        spawn_local(async move {
            backend::ask(call).await;
            status.say(untrack(words).get(msg::ACCOUNT_UNFOLLOWED));
        });
    };
    let has_failed = move || matches!(latest.read().freshness(), Freshness::Failed(_));
    view! {
        <div class="account">
            <div class="section-head">
                <h3 class="list-title">{name.get_value()}" "<span class="muted">{site.name()}</span></h3>
                <button class="link" on:click=once(unfollow)>{t(msg::ACCOUNT_UNFOLLOW)}</button>
            </div>
            <p role="status" class=move || if has_failed() { "notice bad" } else { "hint" }>{move || freshness::in_full(&latest.read())}</p>
            <div class:notice=move || is_own().is_none()>
                <Choice label=msg::ACCOUNT_WHOSE options=[Some(true), Some(false)] name=answer value=is_own on_choose=say_whose />
                <p class="hint">{whose_hint}</p>
            </div>
            <Speeds site speeds=move || latest.get().account.speeds on_change=move |speeds| adjust(AccountChoice::Speeds(speeds)) />
            <div>
                <Switch label=msg::ACCOUNT_AUTOMATIC on=move || latest.read().account.is_automatic on_toggle=move |on| adjust(AccountChoice::Automatic(on)) />
                <p class="hint">{move || words().with(msg::ACCOUNT_AUTOMATIC_HINT, &[("site", site.name().into())])}</p>
            </div>
        </div>
    }
}
