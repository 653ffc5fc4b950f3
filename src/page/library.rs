//! The games that are kept on this device.

use std::sync::Arc;

use kibitz_core::{
    id::GameId,
    search::{Order, Query},
    summary::Summary,
};
use kibitz_web::{
    calls::{Cancel, DeleteGame, ListGames, Listing, QueueGames, UndoDelete},
    events::Event,
};
use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    backend,
    route::Route,
    settings,
    status::Status,
    widgets::{Empty, GameCaption, IconButton, PAGE_ROWS, SearchBox},
    words::{counted, percent, set_title, t, words},
};

/// The newest games, kept up to date while the calling component lives.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub listing: RwSignal<Option<Listing>>,
    limit: usize,
}

impl Shelf {
    pub fn load(limit: usize) -> Shelf {
        let shelf = Shelf { listing: RwSignal::new(None), limit };
        shelf.reload();
        backend::on_event(move |event| {
            if let Event::Completed(done) = event
                && let Some(listing) = shelf.listing.write().as_mut()
                && let Some(old) = listing.games.iter_mut().find(|game| game.id == done.id)
            {
                *old = Summary::clone(done);
            }
        });
        // Another tab may have changed the library meanwhile.
        let on_return = window_event_listener(ev::focus, move |_| shelf.reload());
        on_cleanup(move || on_return.remove());
        shelf
    }

    fn reload(self) {
        spawn_local(async move {
            let listing = match backend::may_have_games().await {
                true => backend::ask(ListGames { limit: self.limit }).await,
                false => Listing::default(),
            };
            self.listing.try_set(Some(listing));
        });
    }

    fn delete(self, id: GameId, status: Status) {
        spawn_local(async move {
            backend::ask(DeleteGame { id: id.clone() }).await;
            self.reload();
            let undo = move || {
                let id = id.clone();
                spawn_local(async move {
                    backend::ask(UndoDelete { id }).await;
                    self.reload();
                });
            };
            status.offer(words().get("library-deleted"), Some(Arc::new(undo)));
        });
    }
}

#[component]
pub fn GameLink(game: Summary) -> impl IntoView {
    let Summary { id, heading, opening, accuracy, .. } = game;
    let (status, href) = (Status::get(), Route::Game(id.clone(), None).href());
    let outcome = move || {
        match accuracy {
        Some(both) => view! { <span>{percent(both.white)}" "</span><span>{percent(both.black)}</span> }.into_any(),
        None => view! { <span class="muted">{t(if status.is_queued(&id) { "library-queued" } else { "library-unfinished" })}</span> }.into_any(),
    }
    };
    let detail = move || opening.as_ref().map(|opening| words().opening(opening)).unwrap_or_default();
    view! {
        <a class="game" href=href>
            <GameCaption heading detail />
            <span class="game-accuracy" title=t("report-accuracy")>{outcome}</span>
        </a>
    }
}

#[component]
pub fn LibraryPage() -> impl IntoView {
    set_title(t("nav-library"));
    let (status, shelf) = (Status::get(), Shelf::load(usize::MAX));
    let (query, order, limit) =
        (RwSignal::new(String::new()), RwSignal::new(Order::default()), RwSignal::new(PAGE_ROWS));
    let text = |game: &Summary| game.search_text(|opening| words().opening(opening));
    let texts = Memo::new(move |_| {
        shelf.listing.read().iter().flat_map(|all| &all.games).map(text).collect::<Vec<_>>()
    });
    // One more than is shown, to tell whether there are more.
    let found = Memo::new(move |_| {
        let (listing, texts, query) = (shelf.listing.read(), texts.read(), Query::new(&query.read()));
        let all = listing.iter().flat_map(|all| &all.games).zip(texts.iter());
        let mut games: Vec<&Summary> =
            all.filter(|(_, text)| query.matches(text)).map(|(game, _)| game).collect();
        settings::with(|settings| order.get().sort(&mut games, &settings.names));
        games.into_iter().take(limit.get() + 1).cloned().collect::<Vec<_>>()
    });
    let is_empty = move || {
        shelf.listing.read().as_ref().is_some_and(|all| all.games.is_empty() && all.damaged.is_empty())
    };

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
        view! { <li><GameLink game /><IconButton icon="delete" label="library-delete" on:click=move |_| shelf.delete(id.clone(), status) /></li> }
    };
    let damaged = move || {
        let ids =
            shelf.listing.read().as_ref().map(|all| all.damaged.clone()).filter(|ids| !ids.is_empty())?;
        let message = counted("library-damaged", ids.len());
        let remove = move |_| ids.iter().for_each(|id| shelf.delete(id.clone(), status));
        Some(
            view! { <div class="notice row" role="alert"><p>{message}</p><button class="button" on:click=remove>{t("library-remove-damaged")}</button></div> },
        )
    };

    view! {
        <div class="page">
            <h1>{t("nav-library")}" "<span class="muted">{move || Some(texts.read().len()).filter(|count| *count > 0)}</span></h1>
            <Show when=move || !is_empty() fallback=|| view! { <Empty text=t("library-empty") /> }>
                <div class="toolbar">
                    <SearchBox query label="library-search" />
                    <select class="field" aria-label=t("library-order") on:change=reorder>{orders()}</select>
                </div>
                <QueueNotice shelf />
                {damaged}
                <ul class="games">
                    <For each=move || found.get().into_iter().take(limit.get()) key=|game| (game.id.clone(), game.accuracy.is_some()) children=row />
                </ul>
                <Show when=move || found.read().is_empty() && !query.read().is_empty()><p class="empty">{t("search-none")}</p></Show>
                <Show when=move || { found.read().len() > limit.get() }>
                    <button class="button more" on:click=move |_| *limit.write() += PAGE_ROWS>{t("show-more")}</button>
                </Show>
            </Show>
        </div>
    }
}

/// Says how many games wait, and lets the user stop them or take up the unfinished ones.
#[component]
fn QueueNotice(shelf: Shelf) -> impl IntoView {
    let status = Status::get();
    let queued = Memo::new(move |_| status.queue.read().len());
    let unfinished = move || {
        let listing = shelf.listing.read();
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
            counted("queue-left", queued.get())
        } else {
            counted("queue-unfinished", unfinished().len())
        }
    };
    let act = move |_| {
        if is_running() {
            backend::tell(Cancel { id: None })
        } else {
            backend::tell(QueueGames { ids: unfinished() })
        };
    };
    view! {
        <Show when=move || is_running() || !unfinished().is_empty()>
            <div class="notice row">
                <p>{message}</p>
                <button class="button" on:click=act>{move || words().get(if is_running() { "queue-stop" } else { "queue-finish" })}</button>
            </div>
        </Show>
    }
}
