//! Deleting games, and getting them back.

use kibitz_app::{
    calls::{DeleteGames, DestroyGames, RestoreGames, ViewBin},
    events::StorageFailure,
    replies::{BIN_DAYS, Refused},
};
use kibitz_core::{id::GameId, storage::Binned};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend,
    follow::follow,
    msg,
    status::Status,
    widgets::{Dialog, GameCaption, PAGE_ROWS, once},
    words::{counted, t, words},
};

pub fn delete(ids: Vec<GameId>, status: Status) {
    spawn_local(async move {
        match backend::ask(DeleteGames { ids: ids.clone() }).await {
            Ok(gone) => status.offer(counted(msg::LIBRARY_DELETED, gone.len()), msg::UNDO, move || {
                restore(gone.clone(), status)
            }),
            Err(Refused::Storage(StorageFailure::Full)) => {
                status.offer(words().get(msg::BIN_NO_ROOM), msg::BIN_DESTROY, move || {
                    destroy(ids.clone(), true, status)
                });
            }
            Err(refused) => status.say_refused(refused),
        }
    });
}

pub fn restore(ids: Vec<GameId>, status: Status) {
    spawn_local(async move {
        match backend::ask(RestoreGames { ids }).await {
            Ok(back) => status.say(counted(msg::BIN_RESTORED, back.len())),
            Err(refused) => status.say_refused(refused),
        }
    });
}

fn destroy(ids: Vec<GameId>, also_live: bool, status: Status) {
    spawn_local(async move {
        let count = ids.len();
        match backend::ask(DestroyGames { ids, also_live }).await {
            Ok(()) => status.say(counted(msg::BIN_DESTROYED, count)),
            Err(refused) => status.say_refused(refused),
        }
    });
}

#[component]
pub fn Bin() -> impl IntoView {
    let (status, bin, confirming) = (Status::get(), follow(|| Some(ViewBin {})), RwSignal::new(false));
    let limit = RwSignal::new(PAGE_ROWS);
    let games = Memo::new(move |_| bin.value.get().unwrap_or_default());
    let row = move |(id, Binned { summary, .. }): (GameId, Binned)| {
        let heading = summary.map(|summary| summary.heading).unwrap_or_default();
        view! {
            <li>
                <div class="game"><GameCaption heading detail="" /></div>
                <button class="button" on:click=once(move || restore(vec![id.clone()], status))>{t(msg::BIN_RESTORE)}</button>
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
                <summary>{move || counted(msg::BIN_HEADING, games.read().len())}</summary>
                <div class="notice row">
                    <p>{move || words().with(msg::BIN_KEPT, &[("days", BIN_DAYS.into())])}</p>
                    <button class="button" on:click=move |_| confirming.set(true)>{t(msg::BIN_EMPTY)}</button>
                </div>
                <ul class="binned"><For each=move || Vec::from_iter(games.read().iter().take(limit.get()).cloned()) key=|(id, _)| id.clone() children=row /></ul>
                <button class="button more" hidden=move || games.read().len() <= limit.get() on:click=move |_| *limit.write() += PAGE_ROWS>{t(msg::SHOW_MORE)}</button>
            </details>
        </Show>
        <Dialog open=confirming title=msg::BIN_EMPTY_TITLE>
            <p>{move || counted(msg::BIN_EMPTY_WARNING, games.read().len())}</p>
            <div class="actions">
                <button class="button danger" on:click=empty>{t(msg::BIN_DESTROY)}</button>
                <button class="button" on:click=move |_| confirming.set(false)>{t(msg::CANCEL)}</button>
            </div>
        </Dialog>
    }
}
