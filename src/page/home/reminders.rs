//! The reminder that the games are on this device alone.

use kibitz_app::{
    backup::reminder::Reminder,
    library::{calls::ViewLibrary, filter::Filter, listing::Listing},
};
use leptos::prelude::*;

use crate::{
    backend, browser,
    follow::follow,
    msg,
    preferences::{
        backup::{Backup, BackupButton, BackupNotice},
        backup_status::{note, stored},
    },
    profiles,
    route::Route,
    words::{counted, t, words},
};

#[component]
pub fn BackupReminder(#[prop(into)] has_games: Signal<bool>) -> impl IntoView {
    let since_backup = RwSignal::new(stored());
    let new = follow(move || {
        let filter =
            Filter { added: Some(since_backup.get().backed_up), everyone: Some(true), ..Filter::default() };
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
        note(|since_backup| since_backup.dismissed = browser::now() as u64);
        since_backup.set(stored());
    };
    move || {
        let (games, new) = counts()?;
        let reminder =
            since_backup.get().reminder(browser::environment(), games, new, browser::now() as u64)?;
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
            view! { <div class="notice keeping"><p>{text}</p><div class="actions">{action}<button class="button" on:click=dismiss>{t(msg::KEEP_LATER)}</button></div><BackupNotice backup on_saved=move |()| since_backup.set(stored()) /></div> },
        )
    }
}
