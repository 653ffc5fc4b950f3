//! The settings page.

pub mod backup;
pub mod backup_status;
mod data;
mod look;

use leptos::prelude::*;

use crate::{
    browser, msg,
    platform::{self, Offline, Platform},
    route::Route,
    words::{set_title, t, words},
};

#[component]
pub fn SettingsPage() -> impl IntoView {
    set_title(t(msg::NAV_SETTINGS));
    view! {
        <div class="page narrow">
            <h1>{t(msg::NAV_SETTINGS)}</h1>
            <look::Look />
            <div class="actions even">
                <a class="button" href=Route::Accounts.href()>{t(msg::ACCOUNT_HEADING)}</a>
                <a class="button" href=Route::Method.href()>{t(msg::NAV_METHOD)}</a>
            </div>
            <OfflineUse />
            <data::Data />
            <p class="hint">
                {t(msg::SETTINGS_FREE)}" "<a href="source.tar.gz" download="kibitz-source.tar.gz">{t(msg::SETTINGS_SOURCE)}</a>" · "<a href="NOTICES.txt">{t(msg::SETTINGS_NOTICES)}</a>
            </p>
        </div>
    }
}

#[component]
fn OfflineUse() -> impl IntoView {
    let platform = Platform::get();
    let state = move || {
        words().get(match platform.offline.get() {
            Offline::Preparing => msg::OFFLINE_PREPARING,
            Offline::Ready => msg::OFFLINE_READY,
            Offline::Unavailable => msg::OFFLINE_UNAVAILABLE,
        })
    };
    view! {
        <section class="card">
            <h2>{t(msg::OFFLINE_HEADING)}</h2>
            <p>{state}</p>
            <InstallOffer />
        </section>
    }
}

/// A button where the browser offers to install, and on iOS, which never does, a hint.
#[component]
pub fn InstallOffer() -> impl IntoView {
    let platform = Platform::get();
    let needs_hint = browser::is_ios() && !browser::matches_media("(display-mode: standalone)");
    let install = move |_| {
        platform::install();
        platform.installable.set(false);
    };
    view! {
        <Show when=move || platform.installable.get()>
            <div class="notice row"><p>{t(msg::INSTALL_OFFER)}</p><button class="button" on:click=install>{t(msg::INSTALL_BUTTON)}</button></div>
        </Show>
        {needs_hint.then(|| view! { <p class="notice">{t(msg::INSTALL_IOS)}</p> })}
    }
}
