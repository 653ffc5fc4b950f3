//! Making a backup. A browser does not tell whether a download was saved, so the user is asked before it counts.

use kibitz_app::backup::{calls::BackUp, reminder::Offered};
use leptos::{html, prelude::*, task::spawn_local};

use super::backup_status;
use crate::{
    backend, browser, msg,
    reactive::effect,
    settings,
    status::Status,
    words::{counted, t, words},
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Step {
    #[default]
    Idle,
    Working,
    /// With the number of damaged records that were left out.
    Offered(Offered, usize),
    /// With the id of a message.
    Failed(&'static str),
}

#[derive(Clone, Copy, Default)]
pub struct Backup(RwSignal<Step>);

async fn download() -> Step {
    let offered = backup_status::stored().offer(browser::now() as u64);
    let Some(file) = backend::ask(BackUp { settings: settings::to_json() }).await else {
        return Step::Failed(msg::BACKUP_FAILED);
    };
    match browser::download(&format!("kibitz-backup-{}.json", browser::today().replace('.', "-")), file.url) {
        None => Step::Failed(msg::BACKUP_FAILED),
        Some(()) if file.is_partial => Step::Failed(msg::BACKUP_PARTIAL),
        Some(()) => Step::Offered(offered, file.damaged),
    }
}

impl Backup {
    pub fn dismiss(self) {
        self.0.set(Step::Idle);
    }
}

#[component]
pub fn BackupButton(backup: Backup) -> impl IntoView {
    let Backup(step) = backup;
    let begin = move |_| {
        step.set(Step::Working);
        spawn_local(async move { _ = step.try_set(download().await) });
    };
    view! { <button class="button" disabled=move || step.get() == Step::Working on:click=begin>{t(msg::BACKUP_BUTTON)}</button> }
}

#[component]
pub fn BackupNotice(backup: Backup, #[prop(optional, into)] on_saved: Option<Callback<()>>) -> impl IntoView {
    let (Backup(step), status) = (backup, Status::get());
    move || {
        Some(match step.get() {
            Step::Idle => return None,
            Step::Working => view! { <p class="hint" role="status">{t(msg::STORAGE_WORKING)}</p> }.into_any(),
            Step::Failed(cause) => view! { <p class="notice bad" role="alert">{t(cause)}</p> }.into_any(),
            Step::Offered(offered, damaged) => {
                let confirm = move |_| {
                    backup_status::note(|since_backup| since_backup.confirm(offered));
                    status.say(untrack(words).get(msg::BACKUP_DONE));
                    backup.dismiss();
                    on_saved.iter().for_each(|on_saved| on_saved.run(()));
                };
                let question = NodeRef::<html::Div>::new();
                effect(move || question.get().map(|question| question.scroll_into_view_with_bool(false)));
                view! {
                    <div class="notice" role="alert" node_ref=question>
                        <p>{t(msg::BACKUP_CHECK)}" "{(damaged > 0).then(|| counted(msg::BACKUP_WITHOUT_DAMAGED, damaged))}</p>
                        <div class="actions">
                            <button class="button primary" on:click=confirm>{t(msg::BACKUP_SAVED)}</button>
                            <button class="button" on:click=move |_| step.set(Step::Failed(msg::BACKUP_NOT_SAVED))>{t(msg::BACKUP_MISSING)}</button>
                        </div>
                    </div>
                }
                .into_any()
            }
        })
    }
}
