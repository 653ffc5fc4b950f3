//! Backing up, restoring and deleting the user's data.

use kibitz_app::backup::{
    calls::{DeleteAll, Restore},
    file::BackupError,
    transfer::RestoreError,
};
use leptos::{prelude::*, task::spawn_local};
use web_sys::{Blob, File};

use super::{
    backup::{Backup, BackupButton, BackupNotice},
    backup_status,
};
use crate::{
    accounts::freshness,
    backend, browser,
    home::visit,
    msg, platform,
    review::bookmarks,
    settings,
    widgets::{dialog::Dialog, small::FileButton},
    words::{counted, t, words},
};

/// A message of success or of failure.
type Outcome = Result<String, String>;

async fn restore(file: Blob) -> Outcome {
    backend::upload(&[file], |_| {}).await.ok_or_else(|| words().get(msg::IMPORT_FILE_UNREADABLE))?;
    let restored = backend::ask(Restore {})
        .await
        .map_err(|error| format!("{} {}", cause(error), words().get(msg::RESTORE_NOTHING)))?;
    settings::adopt(&restored.settings);
    // The file holds all that there is.
    if !visit::has_games() {
        backup_status::note(|own| own.backed_up = browser::now() as u64);
    }
    Ok(counted(msg::RESTORE_DONE, restored.new_games))
}

fn cause(error: RestoreError) -> String {
    match error {
        RestoreError::Storage(_) => words().get(msg::RESTORE_NO_ROOM),
        RestoreError::Backup(BackupError::NotABackup) => words().get(msg::RESTORE_NOT_A_BACKUP),
        RestoreError::Backup(BackupError::Truncated) => words().get(msg::RESTORE_TRUNCATED),
        RestoreError::Backup(BackupError::Damaged { line }) => {
            words().with(msg::RESTORE_DAMAGED, &[("line", line.into())])
        }
        RestoreError::Backup(BackupError::Newer(version)) => {
            words().with(msg::RESTORE_NEWER, &[("version", version.into())])
        }
        RestoreError::Backup(BackupError::BadRecord { table, key }) => {
            words().with(msg::RESTORE_BAD_RECORD, &[("record", format!("{table}/{key}").into())])
        }
    }
}

async fn delete_all() -> Outcome {
    backend::ask(DeleteAll {}).await.map_err(|_| words().get(msg::DELETE_FAILED))?;
    settings::forget();
    visit::set_has_games(false);
    backup_status::forget();
    bookmarks::forget();
    Ok(words().get(msg::DELETE_DONE))
}

#[component]
pub fn Data() -> impl IntoView {
    let (outcome, busy, confirming) =
        (RwSignal::new(None::<Outcome>), RwSignal::new(false), RwSignal::new(false));
    let (backup, backed_up) = (Backup::default(), RwSignal::new(backup_status::stored().backed_up));
    let last_backup = move || {
        Some(backed_up.get())
            .filter(|time| *time > 0)
            .map(|time| words().with(msg::BACKUP_LAST, &[("time", freshness::when(time).into())]))
    };
    let run = move |work: futures::future::LocalBoxFuture<'static, Outcome>| {
        outcome.set(None);
        backup.dismiss();
        busy.set(true);
        spawn_local(async move {
            outcome.try_set(Some(work.await));
            backed_up.try_set(backup_status::stored().backed_up);
            busy.try_set(false);
        });
    };
    let pick = move |file: File| run(Box::pin(restore(file.into())));
    let confirm = move |_| {
        confirming.set(false);
        run(Box::pin(delete_all()));
    };
    let persistent = RwSignal::new(false);
    let check = move |ask| {
        spawn_local(async move { _ = persistent.try_set(platform::is_storage_persistent(ask).await) })
    };
    check(false);

    view! {
        <section class="card">
            <h2>{t(msg::STORAGE_HEADING)}</h2>
            <Show when=move || !persistent.get() fallback=|| view! { <p>{t(msg::STORAGE_PERSISTENT)}</p> }>
                <p>{t(msg::STORAGE_EVICTABLE)}" "<button class="link" on:click=move |_| check(true)>{t(msg::STORAGE_ASK)}</button></p>
            </Show>
            <div class="actions">
                <BackupButton backup on:click=move |_| outcome.set(None) />
                <FileButton label=msg::RESTORE_BUTTON disabled=busy on_pick=pick />
                <button class="button" disabled=busy on:click=move |_| confirming.set(true)>{t(msg::DELETE_BUTTON)}</button>
            </div>
            <BackupNotice backup on_saved=move |()| backed_up.set(backup_status::stored().backed_up) />
            <p class="hint">{last_backup}</p>
            <Show when=move || busy.get()><p class="hint" role="status">{t(msg::STORAGE_WORKING)}</p></Show>
            {move || outcome.get().map(|outcome| view! { <p class="notice" class:bad=outcome.is_err() role="alert">{outcome.clone().unwrap_or_else(|cause| cause)}</p> })}
            <Dialog open=confirming title=msg::DELETE_TITLE>
                <p>{t(msg::DELETE_WARNING)}</p>
                <div class="actions">
                    <button class="button danger" on:click=confirm>{t(msg::DELETE_CONFIRM)}</button>
                    <button class="button" on:click=move |_| confirming.set(false)>{t(msg::CANCEL)}</button>
                </div>
            </Dialog>
        </section>
    }
}
