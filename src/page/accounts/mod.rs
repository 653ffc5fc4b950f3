//! Who the user is: the accounts that they follow, their names and their profiles.

mod names;
mod people;

use kibitz_app::{
    calls::{CheckAccounts, Follow, Unfollow, ViewAccounts},
    replies::{Check, FetchError, Followed},
};
use kibitz_core::online::{Site, Speed};
use leptos::{ev, prelude::*, task::spawn_local};
pub use names::Names;

use crate::{
    backend, filters,
    follow::follow,
    library::QueueNotice,
    msg,
    profiles::{self, ProfileChoice},
    settings,
    status::Status,
    widgets::{Choice, once},
    words::{counted, fetch_error, set_title, t, words},
};

#[component]
pub fn AccountsPage() -> impl IntoView {
    set_title(t(msg::ACCOUNT_HEADING));
    let all = follow(|| Some(ViewAccounts {})).value;
    let followed = Memo::new(move |_| {
        Vec::from_iter(
            all.get().into_iter().flatten().filter(|own| own.account.profile == profiles::current().id),
        )
    });
    view! {
        <div class="page narrow">
            <div class="section-head"><h1>{t(msg::ACCOUNT_HEADING)}</h1><ProfileChoice /></div>
            <Show when=move || !followed.read().is_empty()>
                <section class="card">
                    <div class="section-head">
                        <h2>{t(msg::ACCOUNT_FOLLOWED)}</h2>
                        <button class="button" on:click=|_| _ = backend::tell(CheckAccounts {})>{t(msg::ACCOUNT_CHECK)}</button>
                    </div>
                    <For each=move || followed.get() key=|own| own.account.key() children=move |first| view! { <Account first followed /> } />
                </section>
            </Show>
            <QueueNotice />
            <FollowForm />
            <Names />
            <people::People />
        </div>
    }
}

/// The last one that is on stays on.
#[component]
fn Speeds(
    #[prop(into)] speeds: Signal<Vec<Speed>>,
    #[prop(into)] on_change: Callback<Vec<Speed>>,
) -> impl IntoView {
    let chip = move |own: Speed| {
        let toggle = move |_| {
            let is_on = |speed: &Speed| speeds.read_untracked().contains(speed) != (*speed == own);
            let changed = Vec::from_iter(Speed::ALL.into_iter().filter(is_on));
            if !changed.is_empty() {
                on_change.run(changed);
            }
        };
        view! { <button type="button" class="button chip" aria-pressed=move || speeds.read().contains(&own).to_string() on:click=toggle>{move || filters::speed_name(own)}</button> }
    };
    view! { <div class="actions" role="group" aria-label=t(msg::FILTER_SPEED)>{Speed::ALL.map(chip)}</div> }
}

#[component]
fn Account(first: Followed, followed: Memo<Vec<Followed>>) -> impl IntoView {
    let (status, account) = (Status::get(), StoredValue::new(first.account));
    let (site, name) = account.with_value(|account| (account.site, account.name.clone()));
    let latest = Memo::new(move |_| {
        followed.get().into_iter().find(|own| own.account.key() == account.read_value().key())
    });
    let check = move || latest.read().as_ref().map(|own| own.check).unwrap_or_default();
    let speeds = move || latest.get().map(|own| own.account.speeds).unwrap_or_default();
    let state = move || match check() {
        Check { trouble: Some(trouble), .. } => fetch_error(site, trouble),
        Check { ended: None, .. } => words().get(msg::ACCOUNT_LOOKING),
        Check { new_games, .. } => counted(msg::ACCOUNT_FOUND, new_games),
    };
    let change = move |speeds| {
        let account = account.get_value();
        backend::tell(Follow { site, name: account.name, profile: account.profile, speeds });
    };
    let unfollow = move || {
        let call = account.with_value(|own| Unfollow { profile: own.profile.clone(), key: Some(own.key()) });
        spawn_local(async move {
            backend::ask(call).await;
            status.say(words().get(msg::ACCOUNT_UNFOLLOWED));
        });
    };
    view! {
        <div class="account">
            <div class="section-head">
                <h3 class="list-title">{name}" "<span class="muted">{site.name()}</span></h3>
                <button class="link" on:click=once(unfollow)>{t(msg::ACCOUNT_UNFOLLOW)}</button>
            </div>
            <p role="status" class=move || if check().trouble.is_some() { "notice bad" } else { "hint" }>{state}</p>
            <Speeds speeds on_change=change />
        </div>
    }
}

#[component]
fn FollowForm() -> impl IntoView {
    let known =
        untrack(|| settings::with(|settings| (settings.site, settings.name_on(settings.site).to_owned())));
    let (site, name, speeds) =
        (RwSignal::new(known.0), RwSignal::new(known.1), RwSignal::new(Speed::ALL.to_vec()));
    let error = RwSignal::new(None::<FetchError>);
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let call = untrack(|| Follow {
            site: site.get(),
            name: name.get(),
            profile: profiles::current().id,
            speeds: speeds.get(),
        });
        spawn_local(async move {
            let followed = backend::ask(call).await;
            if let Ok(own) = &followed {
                profiles::set_own(own, true);
                name.try_set(String::new());
            }
            error.try_set(followed.err());
        });
    };
    view! {
        <form class="card" on:submit=submit>
            <h2>{t(msg::HOME_FOLLOW)}</h2>
            <Choice label=msg::ONLINE_SITE options=Site::ALL name=|site: Site| site.name().to_owned() value=site on_choose=move |own| site.set(own) />
            <Speeds speeds on_change=move |own| speeds.set(own) />
            <p class="hint">{move || words().with(msg::ACCOUNT_CONSENT, &[("site", site.get().name().into())])}</p>
            <div class="toolbar">
                <input class="field" aria-label=t(msg::ONLINE_NAME) placeholder=t(msg::ONLINE_NAME) required autocapitalize="off" spellcheck="false" bind:value=name />
                <button class="button primary">{t(msg::ACCOUNT_FOLLOW)}</button>
            </div>
            {move || error.get().map(|error| view! { <p class="notice bad" role="alert">{fetch_error(site.get(), error)}</p> })}
        </form>
    }
}
