//! The games that are kept on this device.

mod bin;

pub use bin::restore;
use kibitz_app::{
    calls::{MergeDoubles, QueueGames, StopReviews, ViewDoubles, ViewLibrary},
    replies::Listing,
};
use kibitz_core::{
    search::{Order, Query},
    summary::Summary,
};
use leptos::prelude::*;

use crate::{
    backend,
    follow::follow,
    msg,
    route::Route,
    settings,
    status::Status,
    widgets::{Empty, GameCaption, IconButton, PAGE_ROWS, SearchBox, once},
    words::{counted, percent, set_title, t, words},
};

#[component]
pub fn GameLink(game: Summary) -> impl IntoView {
    let Summary { id, heading, opening, accuracy, .. } = game;
    let (status, href) = (Status::get(), Route::game(id.clone()).href());
    let outcome = move || {
        match accuracy {
        Some(both) => view! { <span>{percent(both.white)}" "</span><span>{percent(both.black)}</span> }.into_any(),
        None => view! { <span class="muted">{t(if status.is_queued(&id) { msg::LIBRARY_QUEUED } else { msg::LIBRARY_UNFINISHED })}</span> }.into_any(),
    }
    };
    let detail = move || opening.as_ref().map(|opening| words().opening(opening)).unwrap_or_default();
    view! {
        <a class="game" href=href>
            <GameCaption heading detail />
            <span class="game-accuracy" title=t(msg::REPORT_ACCURACY)>{outcome}</span>
        </a>
    }
}

#[component]
pub fn LibraryPage() -> impl IntoView {
    set_title(t(msg::NAV_LIBRARY));
    let (status, listing) = (Status::get(), follow(|| Some(ViewLibrary { limit: usize::MAX })).value);
    let (query, order, limit) =
        (RwSignal::new(String::new()), RwSignal::new(Order::default()), RwSignal::new(PAGE_ROWS));
    let text = |game: &Summary| game.search_text(|opening| words().opening(opening));
    let is_searching = Memo::new(move |_| !query.read().is_empty());
    let texts = Memo::new(move |_| {
        let listing = is_searching.get().then(|| listing.read());
        listing
            .iter()
            .flat_map(|listing| listing.iter())
            .flat_map(|all| &all.games)
            .map(text)
            .collect::<Vec<_>>()
    });
    // One more than is shown, to tell whether there are more.
    let found = Memo::new(move |_| {
        let (listing, texts, query) = (listing.read(), texts.read(), Query::new(&query.read()));
        let all = listing.iter().flat_map(|all| &all.games).enumerate();
        let fits = |index: usize| texts.get(index).is_none_or(|text| query.matches(text));
        let mut games: Vec<&Summary> = all.filter(|(index, _)| fits(*index)).map(|(_, game)| game).collect();
        settings::with(|settings| order.get().sort(&mut games, &settings.names));
        games.into_iter().take(limit.get() + 1).cloned().collect::<Vec<_>>()
    });
    let is_empty =
        move || listing.read().as_ref().is_some_and(|all| all.games.is_empty() && all.damaged.is_empty());

    let orders = move || {
        Order::ALL.map(|own| view! { <option value=own.key() selected=own == order.get_untracked()>{move || words().get(&format!("order-{}", own.key()))}</option> })
    };
    let reorder = move |event| {
        order.set(
            Order::ALL.into_iter().find(|own| own.key() == event_target_value(&event)).unwrap_or_default(),
        )
    };
    let row = move |game: Summary| {
        let id = game.id.clone();
        view! { <li><GameLink game /><IconButton icon="delete" label=msg::LIBRARY_DELETE on:click=once(move || bin::delete(id.clone(), status)) /></li> }
    };
    let damaged = move || {
        let ids = listing.read().as_ref().map(|all| all.damaged.clone()).filter(|ids| !ids.is_empty())?;
        let message = counted(msg::LIBRARY_DAMAGED, ids.len());
        let remove = move |_| ids.iter().for_each(|id| bin::delete(id.clone(), status));
        Some(
            view! { <div class="notice row" role="alert"><p>{message}</p><button class="button" on:click=remove>{t(msg::LIBRARY_REMOVE_DAMAGED)}</button></div> },
        )
    };

    view! {
        <div class="page">
            <h1>{t(msg::NAV_LIBRARY)}" "<span class="muted">{move || listing.read().as_ref().map(|all| all.games.len()).filter(|count| *count > 0)}</span></h1>
            <Show when=move || !is_empty() fallback=|| view! { <Empty text=t(msg::LIBRARY_EMPTY) /> }>
                <div class="toolbar">
                    <SearchBox query label=msg::LIBRARY_SEARCH />
                    <select class="field" aria-label=t(msg::LIBRARY_ORDER) on:change=reorder>{orders()}</select>
                </div>
                <QueueNotice listing />
                <DoublesNotice />
                {damaged}
                <ul class="games">
                    <For each=move || found.get().into_iter().take(limit.get()) key=|game| (game.id.clone(), game.accuracy.is_some(), game.heading.search_text()) children=row />
                </ul>
                <Show when=move || found.read().is_empty() && !query.read().is_empty()><p class="empty">{t(msg::SEARCH_NONE)}</p></Show>
                <Show when=move || { found.read().len() > limit.get() }>
                    <button class="button more" on:click=move |_| *limit.write() += PAGE_ROWS>{t(msg::SHOW_MORE)}</button>
                </Show>
            </Show>
            <bin::Bin />
        </div>
    }
}

#[component]
fn DoublesNotice() -> impl IntoView {
    let (status, doubles) = (Status::get(), follow(|| Some(ViewDoubles {})));
    let count = Memo::new(move |_| doubles.value.get().unwrap_or(0));
    let merge = move || {
        doubles.edit(MergeDoubles {}, move |merged| match merged {
            Ok(count) => status.say(counted(msg::LIBRARY_MERGED, count)),
            Err(refused) => status.say_refused(refused),
        });
    };
    view! {
        <Show when=move || { count.get() > 0 }>
            <div class="notice row">
                <p>{move || counted(msg::LIBRARY_DOUBLES, count.get())}</p>
                <button class="button" on:click=once(merge)>{t(msg::LIBRARY_MERGE)}</button>
            </div>
        </Show>
    }
}

/// Says how many games wait, and lets the user stop them or take up the unfinished ones.
#[component]
fn QueueNotice(listing: RwSignal<Option<Listing>>) -> impl IntoView {
    let status = Status::get();
    let queued = Memo::new(move |_| status.queue.read().len());
    let unfinished = move || {
        let listing = listing.read();
        listing
            .iter()
            .flat_map(|all| &all.games)
            .filter(|game| game.accuracy.is_none())
            .map(|game| game.id.clone())
            .collect::<Vec<_>>()
    };
    let is_running = move || queued.get() > 0;
    let message = move || {
        if is_running() {
            counted(msg::QUEUE_LEFT, queued.get())
        } else {
            counted(msg::QUEUE_UNFINISHED, unfinished().len())
        }
    };
    let act = move |_| {
        if is_running() {
            backend::tell(StopReviews { id: None })
        } else {
            backend::tell(QueueGames { ids: unfinished() })
        };
    };
    view! {
        <Show when=move || is_running() || !unfinished().is_empty()>
            <div class="notice row">
                <p>{message}</p>
                <button class="button" on:click=act>{move || words().get(if is_running() { msg::QUEUE_STOP } else { msg::QUEUE_FINISH })}</button>
            </div>
        </Show>
    }
}
