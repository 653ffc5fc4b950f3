//! Backing up, restoring and deleting the user's data.

use kibitz_app::{
    calls::{BackUp, DeleteAll, Restore},
    replies::RestoreError,
};
use kibitz_core::storage::BackupError;
use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::{Blob, HtmlInputElement};

use crate::{
    backend, browser, platform, settings,
    widgets::Dialog,
    words::{counted, t, words},
};

/// A message of success or of failure.
type Outcome = Result<String, String>;

async fn back_up() -> Outcome {
    let file = backend::ask(BackUp { settings: settings::to_json() })
        .await
        .ok_or_else(|| words().get("backup-failed"))?;
    let today = String::from(js_sys::Date::new_0().to_iso_string());
    browser::download(&format!("kibitz-backup-{}.json", today.get(..10).unwrap_or_default()), file.url);
    if file.is_partial {
        return Err(words().get("backup-partial"));
    }
    Ok(if file.damaged > 0 {
        counted("backup-without-damaged", file.damaged)
    } else {
        words().get("backup-done")
    })
}

async fn restore(file: Blob) -> Outcome {
    backend::upload(&[file], |_| {}).await.ok_or_else(|| words().get("import-file-unreadable"))?;
    let restored = backend::ask(Restore {})
        .await
        .map_err(|error| format!("{} {}", cause(error), words().get("restore-nothing")))?;
    settings::adopt(&restored.settings);
    Ok(counted("restore-done", restored.new_games))
}

fn cause(error: RestoreError) -> String {
    match error {
        RestoreError::Storage(_) => words().get("restore-no-room"),
        RestoreError::Backup(BackupError::NotABackup) => words().get("restore-not-a-backup"),
        RestoreError::Backup(BackupError::Truncated) => words().get("restore-truncated"),
        RestoreError::Backup(BackupError::Damaged { line }) => {
            words().with("restore-damaged", &[("line", line.into())])
        }
        RestoreError::Backup(BackupError::Newer(version)) => {
            words().with("restore-newer", &[("version", version.into())])
        }
        RestoreError::Backup(BackupError::BadRecord { table, key }) => {
            words().with("restore-bad-record", &[("record", format!("{table}/{key}").into())])
        }
    }
}

async fn delete_all() -> Outcome {
    backend::ask(DeleteAll {}).await.map_err(|_| words().get("delete-failed"))?;
    settings::forget();
    Ok(words().get("delete-done"))
}

#[component]
pub fn Data() -> impl IntoView {
    let (outcome, busy, confirming) =
        (RwSignal::new(None::<Outcome>), RwSignal::new(false), RwSignal::new(false));
    let run = move |work: futures::future::LocalBoxFuture<'static, Outcome>| {
        outcome.set(None);
        busy.set(true);
        spawn_local(async move {
            outcome.try_set(Some(work.await));
            busy.try_set(false);
        });
    };
    let pick = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            run(Box::pin(restore(file.into())));
        }
        input.set_value("");
    };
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
            <h2>{t("storage-heading")}</h2>
            <Show when=move || !persistent.get() fallback=|| view! { <p>{t("storage-persistent")}</p> }>
                <p>{t("storage-evictable")}" "<button class="link" on:click=move |_| check(true)>{t("storage-ask")}</button></p>
            </Show>
            <div class="actions">
                <button class="button" disabled=busy on:click=move |_| run(Box::pin(back_up()))>{t("backup-button")}</button>
                <label class="button">{t("restore-button")}<input type="file" class="sr-only" disabled=busy on:change=pick /></label>
                <button class="button" disabled=busy on:click=move |_| confirming.set(true)>{t("delete-button")}</button>
            </div>
            <Show when=move || busy.get()><p class="hint" role="status">{t("storage-working")}</p></Show>
            {move || outcome.get().map(|outcome| view! { <p class="notice" class:bad=outcome.is_err() role="alert">{outcome.clone().unwrap_or_else(|cause| cause)}</p> })}
            <Dialog open=confirming title="delete-title">
                <p>{t("delete-warning")}</p>
                <div class="actions">
                    <button class="button danger" on:click=confirm>{t("delete-confirm")}</button>
                    <button class="button" on:click=move |_| confirming.set(false)>{t("cancel")}</button>
                </div>
            </Dialog>
        </section>
    }
}
