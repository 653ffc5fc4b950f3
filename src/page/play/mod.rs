//! Playing against the app: setting a game up, and the game itself.

mod setup;
mod standing;
mod table;

use kibitz_core::play::Match;
use kibitz_web::{calls::OpenMatch, events::Event};
use leptos::{prelude::*, task::spawn_local};

use self::{setup::Setup, table::Table};
use crate::{
    backend,
    route::Route,
    words::{set_title, t},
};

/// With a `fen`, it sets up a new game from there. Otherwise it shows the latest game, if there is one.
#[component]
pub fn PlayPage(fen: Option<String>) -> impl IntoView {
    set_title(t("nav-play"));
    let (latest, is_loaded, wants_new) =
        (RwSignal::new(None::<Match>), RwSignal::new(false), RwSignal::new(fen.is_some()));
    let open = move || {
        spawn_local(async move {
            let game = backend::ask(OpenMatch {}).await.map(|game| *game);
            // A game that ended on an earlier visit is in the library, and the user has come for another.
            wants_new.try_update(|wants| {
                *wants |= game.as_ref().is_some_and(|game| game.waits_for().is_none() && !ended_lately(game))
            });
            latest.try_set(game);
            is_loaded.try_set(true);
        });
    };
    open();
    backend::on_event(move |event| {
        if let Event::Played(game) = event {
            latest.set(Some(Match::clone(game)));
        }
    });
    let show_game = move |()| {
        Route::Play(None).note();
        is_loaded.set(false);
        wants_new.set(false);
        open();
    };
    let shown = Memo::new(move |_| {
        is_loaded
            .get()
            .then(|| latest.read().as_ref().filter(|_| !wants_new.get()).map(|game| game.terms().clone()))
    });
    let fen = StoredValue::new(fen);
    move || {
        Some(match shown.get()?.and(latest.get_untracked()) {
            Some(first) => {
                let again = move |()| {
                    fen.set_value(None);
                    wants_new.set(true);
                };
                view! { <Table first latest on_new=again /> }.into_any()
            }
            None => view! { <Setup fen=fen.get_value() latest on_ready=show_game /> }.into_any(),
        })
    }
}

fn ended_lately(game: &Match) -> bool {
    const HOUR_MILLIS: u64 = 3_600_000;
    game.elapsed(crate::browser::now() as u64).millis < HOUR_MILLIS
}
