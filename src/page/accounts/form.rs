use kibitz_app::{
    accounts::calls::Follow,
    sites::{error::FetchError, site::Site},
};
use leptos::{ev, prelude::*, task::spawn_local};

use super::speeds::Speeds;
use crate::{
    backend, msg, profiles,
    reactive::effect,
    settings,
    widgets::choice::Choice,
    words::{fetch_error, t, words},
};

#[component]
pub fn FollowForm() -> impl IntoView {
    let known =
        untrack(|| settings::with(|settings| (settings.site, settings.name_on(settings.site).to_owned())));
    let (site, name, speeds) =
        (RwSignal::new(known.0), RwSignal::new(known.1), RwSignal::new(known.0.speeds().to_vec()));
    // The remembered name is that of the device's owner.
    effect(move || (!profiles::id().is_first()).then(|| name.set(String::new())));
    let error = RwSignal::new(None::<FetchError>);
    let choose_site = move |own: Site| {
        if own != site.get_untracked() {
            site.set(own);
            speeds.set(own.speeds().to_vec());
        }
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let call = untrack(|| Follow {
            site: site.get(),
            name: name.get(),
            profile: profiles::id(),
            speeds: speeds.get(),
        });
        spawn_local(async move {
            let followed = backend::ask(call).await;
            if followed.is_ok() {
                name.try_set(String::new());
            }
            error.try_set(followed.err());
        });
    };
    view! {
        <form class="card" on:submit=submit>
            <h2>{t(msg::HOME_FOLLOW)}</h2>
            <Choice label=msg::ONLINE_SITE options=Site::ALL name=|site: Site| site.name().to_owned() value=site on_choose=choose_site />
            <label class="labelled">
                <span>{t(msg::ONLINE_NAME)}</span>
                <input class="field" required autocapitalize="off" spellcheck="false" bind:value=name />
            </label>
            {move || view! { <Speeds site=site.get() speeds on_change=move |own| speeds.set(own) /> }}
            <button class="button primary">{t(msg::ACCOUNT_FOLLOW)}</button>
            <p class="hint">{move || words().with(msg::ACCOUNT_CONSENT, &[("site", site.get().name().into())])}</p>
            {move || error.get().map(|error| view! { <p class="notice bad" role="alert">{fetch_error(site.get(), error)}</p> })}
        </form>
    }
}
