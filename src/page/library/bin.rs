//! Deleting games, and getting them back.

use kibitz_app::{
    calls::{DeleteGame, DestroyGames, RestoreGame, ViewBin},
    events::StorageFailure,
    replies::{BIN_DAYS, Refused},
};
use kibitz_core::{id::GameId, storage::Binned};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend,
    follow::follow,
    status::Status,
    widgets::{Dialog, GameCaption, once},
    words::{counted, t, words},
};

pub fn delete(id: GameId, status: Status) {
    spawn_local(async move {
        match backend::ask(DeleteGame { id: id.clone() }).await {
            Ok(()) => {
                status.offer(words().get("library-deleted"), "undo", move || restore(id.clone(), status))
            }
            Err(Refused::Storage(StorageFailure::Full)) => {
                status.offer(words().get("bin-no-room"), "bin-destroy", move || {
                    destroy(vec![id.clone()], true, status)
                });
            }
            Err(refused) => status.say_refused(refused),
        }
    });
}

pub fn restore(id: GameId, status: Status) {
    spawn_local(async move {
        match backend::ask(RestoreGame { id }).await {
            Ok(()) => status.say(words().get("bin-restored")),
            Err(refused) => status.say_refused(refused),
        }
    });
}

fn destroy(ids: Vec<GameId>, also_live: bool, status: Status) {
    spawn_local(async move {
        let count = ids.len();
        match backend::ask(DestroyGames { ids, also_live }).await {
            Ok(()) => status.say(counted("bin-destroyed", count)),
            Err(refused) => status.say_refused(refused),
        }
    });
}

#[component]
pub fn Bin() -> impl IntoView {
    let (status, bin, confirming) = (Status::get(), follow(|| Some(ViewBin {})), RwSignal::new(false));
    let games = Memo::new(move |_| bin.value.get().unwrap_or_default());
    let row = move |(id, Binned { summary, .. }): (GameId, Binned)| {
        let heading = summary.map(|summary| summary.heading).unwrap_or_default();
        view! {
            <li>
                <div class="game"><GameCaption heading detail="" /></div>
                <button class="button" on:click=once(move || restore(id.clone(), status))>{t("bin-restore")}</button>
            </li>
        }
    };
    let empty = move |_| {
        confirming.set(false);
        destroy(games.get_untracked().into_iter().map(|(id, _)| id).collect(), false, status);
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <details class="bin">
                <summary>{move || counted("bin-heading", games.read().len())}</summary>
                <div class="notice row">
                    <p>{move || words().with("bin-kept", &[("days", BIN_DAYS.into())])}</p>
                    <button class="button" on:click=move |_| confirming.set(true)>{t("bin-empty")}</button>
                </div>
                <ul class="binned"><For each=move || games.get() key=|(id, _)| id.clone() children=row /></ul>
            </details>
        </Show>
        <Dialog open=confirming title="bin-empty-title">
            <p>{move || counted("bin-empty-warning", games.read().len())}</p>
            <div class="actions">
                <button class="button danger" on:click=empty>{t("bin-destroy")}</button>
                <button class="button" on:click=move |_| confirming.set(false)>{t("cancel")}</button>
            </div>
        </Dialog>
    }
}
