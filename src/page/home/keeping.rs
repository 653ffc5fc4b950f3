//! The reminder that the games are on this device alone.

use kibitz_app::{
    backup::reminder::{Keeping, Reminder},
    library::{calls::ViewLibrary, filter::Filter, listing::Listing},
};
use leptos::prelude::*;

use crate::{
    backend, browser,
    follow::follow,
    msg,
    preferences::{Backup, BackupButton, BackupNotice},
    profiles,
    route::Route,
    settings::storage,
    words::{counted, t, words},
};

const STORAGE_KEY: &str = "kibitz.keeping";

pub fn stored() -> Keeping {
    storage()
        .and_then(|storage| serde_json::from_str(&storage.get_item(STORAGE_KEY).ok()??).ok())
        .unwrap_or_default()
}

pub fn note(change: impl FnOnce(&mut Keeping)) -> Option<()> {
    let mut keeping = stored();
    change(&mut keeping);
    storage()?.set_item(STORAGE_KEY, &serde_json::to_string(&keeping).ok()?).ok()
}

pub fn forget() -> Option<()> {
    storage()?.remove_item(STORAGE_KEY).ok()
}

#[component]
pub fn KeepingNotice(#[prop(into)] has_games: Signal<bool>) -> impl IntoView {
    let keeping = RwSignal::new(stored());
    let new = follow(move || {
        let filter = Filter { added: Some(keeping.get().backed_up), ..Filter::default() };
        (backend::is_awake() && has_games.get()).then(|| ViewLibrary {
            profile: profiles::id(),
            filter,
            language: words().language(),
            limit: 0,
        })
    });
    let counts = move || match has_games.get() {
        true => new.value.read().as_ref().map(|listing: &Listing| (listing.total, listing.found)),
        false => Some((0, 0)),
    };
    let backup = Backup::default();
    let dismiss = move |_| {
        note(|keeping| keeping.dismissed = browser::now() as u64);
        keeping.set(stored());
    };
    move || {
        let (games, new) = counts()?;
        let reminder = keeping.get().reminder(browser::habitat(), games, new, browser::now() as u64)?;
        let text = match reminder {
            Reminder::SafariDeletes => {
                words().get(if browser::is_ios() { msg::KEEP_SAFARI_IOS } else { msg::KEEP_SAFARI_MAC })
            }
            Reminder::BringLibrary => words().get(msg::KEEP_BRING),
            Reminder::BackUp => counted(msg::KEEP_BACK_UP, new),
        };
        let action = match reminder {
            Reminder::BringLibrary => {
                view! { <a class="button" href=Route::Settings.href()>{t(msg::RESTORE_BUTTON)}</a> }
                    .into_any()
            }
            _ => view! { <BackupButton backup /> }.into_any(),
        };
        Some(
            view! { <div class="notice keeping"><p>{text}</p><div class="actions">{action}<button class="button" on:click=dismiss>{t(msg::KEEP_LATER)}</button></div><BackupNotice backup on_saved=move |()| keeping.set(stored()) /></div> },
        )
    }
}
