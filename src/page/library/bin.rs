//! Deleting games, and getting them back.

use std::collections::BTreeSet;

use kibitz_app::{
    library::{
        bin::BIN_DAYS,
        calls::{DeleteGames, DestroyGames, RestoreGames, ViewBin},
        records::Binned,
    },
    platform::database::StorageFailure,
    store::refused::Refused,
};
use kibitz_review::id::GameId;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend,
    follow::follow,
    memo::Memo,
    msg,
    status::Status,
    widgets::{
        dialog::Dialog,
        lists::{GameCaption, PAGE_ROWS, Tick},
        small::once,
    },
    words::{counted, pairing, t, words},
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
    take_out(ids, msg::BIN_RESTORED, status);
}

/// Takes merged copies out of the bin, with all that they brought.
pub fn unmerge(copies: Vec<GameId>, status: Status) {
    take_out(copies, msg::DOUBLES_UNMERGED, status);
}

fn take_out(ids: Vec<GameId>, message: &'static str, status: Status) {
    spawn_local(async move {
        match backend::ask(RestoreGames { ids }).await {
            Ok(back) => status.say(counted(message, back.len())),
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
    let chosen = RwSignal::new(BTreeSet::new());
    let row = move |(id, Binned { summary, merged_into, .. }): (GameId, Binned)| {
        let (heading, is_merged) =
            (summary.map(|summary| summary.heading).unwrap_or_default(), merged_into.is_some());
        let detail = move || if is_merged { words().get(msg::BIN_MERGED) } else { String::new() };
        let (act, label): (fn(_, _), _) =
            if is_merged { (unmerge, msg::ARRIVAL_UNMERGE) } else { (restore, msg::BIN_RESTORE) };
        view! {
            <li>
                <Tick chosen index=id.clone() game=pairing(&heading) />
                <div class="game"><GameCaption heading detail /></div>
                <button class="button" on:click=once(move || act(vec![id.clone()], status))>{t(label)}</button>
            </li>
        }
    };
    // The ticked ones or, with none, all that the user deleted: restoring a merged copy would undo its merge.
    let wanted = Memo::new(move |_| {
        let (games, chosen) = (games.read(), chosen.read());
        let is_any_ticked = games.iter().any(|(id, _)| chosen.contains(id));
        let fitting = games.iter().filter(|(id, binned)| {
            if is_any_ticked { chosen.contains(id) } else { binned.merged_into.is_none() }
        });
        (is_any_ticked, Vec::from_iter(fitting.map(|(id, _)| id.clone())))
    });
    let restore_many = move || {
        restore(wanted.get_untracked().1, status);
        chosen.set(BTreeSet::new());
    };
    let many_label = move || {
        wanted.with(|(is_ticked, ids)| {
            if *is_ticked {
                Some(counted(msg::BIN_RESTORE_CHOSEN, ids.len()))
            } else {
                (ids.len() > 1).then(|| counted(msg::BIN_RESTORE_ALL, ids.len()))
            }
        })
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
                    <div class="actions">
                        <button class="button" hidden=move || many_label().is_none() on:click=once(restore_many)>{many_label}</button>
                        <button class="button" on:click=move |_| confirming.set(true)>{t(msg::BIN_EMPTY)}</button>
                    </div>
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
