//! Saving a note rewrites its whole game. In a large one, that waits until the typing pauses.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use kibitz_app::library::{calls::SaveEdit, revisions::Lines};
use kibitz_chess::game::Game;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend,
    follow::{Followed, foreseen},
    settings::storage,
    status::Status,
};

const MOST_MOVES_SAVED_AT_ONCE: usize = 1000;
const PAUSE_MILLIS: u32 = 1000;
/// The note that a tab was closed on. It is saved when a board is next opened.
const STORAGE_KEY: &str = "kibitz.typing";

struct Waiting {
    call: SaveEdit,
    stored: Followed<Option<Lines>>,
    status: Status,
    _timer: Timeout,
}

thread_local! {
    static WAITING: RefCell<Option<Waiting>> = const { RefCell::new(None) };
    /// The latest note, with a number of its own, until the store has answered.
    static UNSAVED: RefCell<Option<(u32, SaveEdit)>> = {
        EventListener::new(&window(), "pagehide", |_| _ = put_by()).forget();
        EventListener::new(&document(), "visibilitychange", |_| _ = put_by()).forget();
        RefCell::default()
    };
}

pub(super) fn is_costly(game: &Game) -> bool {
    game.move_count() > MOST_MOVES_SAVED_AT_ONCE
}

pub(super) fn is_waiting() -> bool {
    WAITING.with_borrow(Option::is_some)
}

/// `call` takes the place of a waiting one that it goes on from.
pub(super) fn postpone(call: SaveEdit, stored: Followed<Option<Lines>>, status: Status) {
    if !WAITING.with_borrow(|waiting| {
        waiting.as_ref().is_some_and(|old| call.revision.continues(&old.call.revision))
    }) {
        flush();
        stored.hold();
    }
    UNSAVED.with_borrow_mut(|unsaved| *unsaved = Some((backend::fresh_number(), call.clone())));
    WAITING.set(Some(Waiting { call, stored, status, _timer: Timeout::new(PAUSE_MILLIS, flush) }));
}

/// Saves what is waiting.
pub fn flush() {
    let Some(Waiting { call, stored, status, .. }) = WAITING.take() else { return };
    let own = UNSAVED.with_borrow(|unsaved| unsaved.as_ref().map(|(number, _)| *number));
    spawn_local(async move {
        let saved = foreseen(call).await;
        if UNSAVED.with_borrow_mut(|unsaved| unsaved.take_if(|(number, _)| Some(*number) == own)).is_some() {
            forget();
        }
        stored.release();
        if let Err(refused) = saved {
            stored.refresh();
            status.say_refused(refused);
        }
    });
}

/// The worker ends with the tab, so only `localStorage` is quick enough.
fn put_by() -> Option<()> {
    flush();
    let (_, call) = UNSAVED.with_borrow(Clone::clone)?;
    storage()?.set_item(STORAGE_KEY, &serde_json::to_string(&call).ok()?).ok()
}

pub(super) fn recover() -> Option<()> {
    let call: SaveEdit = serde_json::from_str(&storage()?.get_item(STORAGE_KEY).ok()??).ok()?;
    spawn_local(async move {
        let _ = backend::ask(call).await;
        forget();
    });
    Some(())
}

pub fn forget() -> Option<()> {
    storage()?.remove_item(STORAGE_KEY).ok()
}
