//! What can be done to many games at once.

use std::collections::BTreeSet;

use kibitz_app::{
    library::{
        calls::{ExportGames, FindGames, MarkGames},
        listing::Facets,
        marking::Mark,
        marks::Side,
    },
    reviews::calls::QueueGames,
};
use kibitz_review::id::GameId;
use leptos::{ev, prelude::*, task::spawn_local};

use super::bin;
use crate::{
    backend, browser,
    memo::Memo,
    msg, profiles,
    status::Status,
    widgets::{
        dialog::Dialog,
        small::{IconButton, once},
    },
    words::{counted, t, words},
};

pub fn side_name(side: Option<Side>) -> String {
    words().get(match side {
        Some(Side::White) => msg::SIDE_WHITE,
        Some(Side::Black) => msg::SIDE_BLACK,
        Some(_) => msg::MARK_NEITHER,
        None => msg::MARK_BY_NAME,
    })
}

/// `find` asks for all the games that the list holds, of which there are `found`.
#[component]
pub fn Selection(
    chosen: RwSignal<BTreeSet<GameId>>,
    find: Signal<FindGames>,
    found: Memo<usize>,
    facets: Memo<Facets>,
) -> impl IntoView {
    let (status, count) = (Status::get(), Memo::new(move |_| chosen.read().len()));
    let (moving, siding, name) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(String::new()));
    // In the list's order, and without any that have left it since they were ticked.
    let take = async move || {
        let (ticked, listed) = (std::mem::take(&mut *chosen.write()), backend::ask(find.get_untracked()));
        Vec::from_iter(listed.await.into_iter().filter(|id| ticked.contains(id)))
    };
    let choose_all = move |_| {
        spawn_local(async move {
            _ = chosen.try_set(backend::ask(find.get_untracked()).await.into_iter().collect())
        });
    };
    let mark = move |mark: Mark| {
        [moving, siding].iter().for_each(|open| open.set(false));
        spawn_local(async move {
            let ids = take().await;
            let count = ids.len();
            backend::ask(MarkGames { ids, mark }).await;
            status.say(counted(msg::MARK_DONE, count));
        });
    };
    let review = move || spawn_local(async move { _ = backend::tell(QueueGames { ids: take().await }) });
    let export = move || {
        spawn_local(async move {
            let ids = take().await;
            let (count, pgn) = (ids.len(), backend::ask(ExportGames { ids }).await);
            if browser::download_text("games.pgn", "application/x-chess-pgn", &pgn).is_some() {
                status.say(counted(msg::LIBRARY_EXPORTED, count));
            }
        });
    };
    let delete = move || spawn_local(async move { bin::delete(take().await, status) });
    let collect = move |event: ev::SubmitEvent| {
        event.prevent_default();
        mark(Mark::Collection(Some(std::mem::take(&mut *name.write()))));
    };
    let collection = move |name: String| {
        let own = name.clone();
        view! { <button class="button chip" on:click=move |_| mark(Mark::Collection(Some(own.clone())))>{name}</button> }
    };
    let side = move |side: Option<Side>| {
        view! { <button class="button" on:click=move |_| mark(Mark::Side(untrack(profiles::id), side))>{move || side_name(side)}</button> }
    };
    view! {
        <Show when=move || { count.get() > 0 }>
            <div class="selection" role="group" aria-label=t(msg::LIBRARY_SELECTION)>
                <div class="section-head">
                    <p role="status">{move || counted(msg::LIBRARY_CHOSEN, count.get())}</p>
                    <button class="link" hidden=move || { count.get() >= found.get() } on:click=choose_all>{move || counted(msg::LIBRARY_CHOOSE_ALL, found.get())}</button>
                    <IconButton icon="close" label=msg::LIBRARY_CHOOSE_NONE on:click=move |_| chosen.set(BTreeSet::new()) />
                </div>
                <div class="actions even">
                    <button class="button" on:click=once(review)>{t(msg::START_REVIEW)}</button>
                    <button class="button" on:click=once(export)>{t(msg::LIBRARY_EXPORT)}</button>
                    <button class="button" on:click=move |_| moving.set(true)>{t(msg::MARK_MOVE)}</button>
                    <button class="button" on:click=move |_| siding.set(true)>{t(msg::MARK_SIDE)}</button>
                    <button class="button" on:click=once(delete)>{t(msg::LIBRARY_DELETE)}</button>
                </div>
            </div>
        </Show>
        <Dialog open=moving title=msg::MARK_MOVE_TITLE>
            <div class="actions">{move || facets.get().collections.into_iter().map(collection).collect_view()}</div>
            <form class="toolbar" on:submit=collect>
                <input class="field" required maxlength="60" aria-label=t(msg::MARK_NEW_COLLECTION) placeholder=t(msg::MARK_NEW_COLLECTION) bind:value=name />
                <button class="button primary">{t(msg::MARK_MOVE)}</button>
            </form>
            <button class="button" on:click=move |_| mark(Mark::Collection(None))>{t(msg::MARK_NO_COLLECTION)}</button>
        </Dialog>
        <Dialog open=siding title=msg::MARK_SIDE_TITLE>
            <div class="actions">{[Some(Side::White), Some(Side::Black), Some(Side::Neither), None].map(side)}</div>
        </Dialog>
    }
}
