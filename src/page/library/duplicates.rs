//! Games that are in the library twice, and those that may be.

use std::cell::Cell;

use kibitz_app::{
    library::{
        calls::{KeepApart, MergeDuplicates, ViewDuplicates},
        duplicates::Duplicates,
        twin::Twin,
    },
    screens::place::Place,
};
use kibitz_review::id::GameId;
use leptos::prelude::*;

use super::bin;
use crate::{
    follow::follow,
    memo::Memo,
    msg,
    reactive::effect,
    route::Route,
    status::Status,
    widgets::{
        dialog::Dialog,
        lists::GameCaption,
        small::{notice, once},
    },
    words::{counted, t},
};

thread_local! {
    static OPENS_COMPARING: Cell<bool> = const { Cell::new(false) };
}

/// Goes to the library, with the doubtful copies side by side.
pub fn go_compare() {
    OPENS_COMPARING.set(true);
    Route::library().go();
}

fn twin(Twin { id, heading, tags, note }: Twin) -> impl IntoView {
    let tags = tags.iter().map(|(name, value)| format!("{name}: {value}"));
    let facts = Vec::from_iter(tags.chain(note.map(|note| format!("“{note}”")))).join(" · ");
    view! { <a class="game" href=Route::Game(id, Place::default()).href()><GameCaption heading detail=facts /></a> }
}

#[component]
pub fn DuplicatesNotice() -> impl IntoView {
    let (status, duplicates) = (Status::get(), follow(|| Some(ViewDuplicates {})));
    let comparing = RwSignal::new(OPENS_COMPARING.take());
    let count = move |of: fn(&Duplicates) -> usize| {
        Memo::new(move |_| duplicates.value.read().as_ref().map_or(0, of))
    };
    let (certain, possible) = (count(|all| all.certain), count(|all| all.possible));
    effect(move || (duplicates.value.read().as_ref()?.possible == 0).then(|| comparing.set(false)));
    let merge = move |pair: Option<[GameId; 2]>| {
        duplicates.edit(MergeDuplicates { pair }, move |merged| match merged {
            Ok(copies) => status.offer(counted(msg::LIBRARY_MERGED, copies.len()), msg::UNDO, move || {
                bin::unmerge(copies.clone(), status)
            }),
            Err(refused) => status.say_refused(refused),
        });
    };
    let keep_apart = move |copy: Option<GameId>| duplicates.edit(KeepApart { copy }, |()| ());
    let ids = |pair: &[Twin; 2]| pair.clone().map(|twin| twin.id);
    let pair = move |pair: [Twin; 2]| {
        let (both, [_, copy]) = (ids(&pair), ids(&pair));
        view! {
            <li>
                {pair.map(twin)}
                <div class="actions even">
                    <button class="button" on:click=once(move || merge(Some(both.clone())))>{t(msg::DOUBLES_SAME)}</button>
                    <button class="button" on:click=once(move || keep_apart(Some(copy.clone())))>{t(msg::DOUBLES_DIFFERENT)}</button>
                </div>
            </li>
        }
    };
    let shown = move || duplicates.value.get().map(|all| all.shown).unwrap_or_default();
    view! {
        {notice(msg::LIBRARY_DOUBLES, certain, msg::LIBRARY_MERGE, move || merge(None))}
        {notice(msg::DOUBLES_POSSIBLE, possible, msg::DOUBLES_COMPARE, move || comparing.set(true))}
        <Dialog open=comparing title=msg::DOUBLES_TITLE>
            <p>{t(msg::DOUBLES_HINT)}</p>
            <ul class="twins"><For each=shown key=ids children=pair /></ul>
            <button class="button" hidden=move || possible.get() < 2 on:click=once(move || keep_apart(None))>{move || counted(msg::DOUBLES_ALL_DIFFERENT, possible.get())}</button>
        </Dialog>
    }
}
