//! Changing a game. Each change shows at once, is saved as a revision, and can be undone.

pub mod typing;

use std::cell::RefCell;

use kibitz_app::{
    library::{
        calls::{SaveEdit, ViewLines},
        revisions::{Lines, Subject},
    },
    screens::history::History,
    store::refused::Refused,
};
use kibitz_chess::game::Game;
use kibitz_pgn::{revision::Revision, tree::edit::Path};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::{
    follow::{Followed, follow},
    memo::Memo,
    msg,
    preferences::backup_status,
    reactive::effect,
    status::Status,
    widgets::small::IconButton,
};

thread_local! {
    /// It outlives the page, so that a change can still be undone from the same game's other pages.
    static LAST: RefCell<Option<(Subject, ArcRwSignal<History>)>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Editing {
    /// Reading it copies the game after each change. [`Editing::with_game`] does not.
    pub game: Memo<Game>,
    /// A new game joins the library with its first change.
    pub is_saved: RwSignal<bool>,
    /// Where the last undo or redo has left the user.
    pub arrival: RwSignal<Option<Path>>,
    subject: StoredValue<Subject>,
    history: RwSignal<History>,
    stored: Followed<Option<Lines>>,
    status: Status,
}

fn history_of(subject: &Subject, game: &Game) -> ArcRwSignal<History> {
    LAST.with_borrow_mut(|last| {
        let fresh = || ArcRwSignal::new(History::new(game.clone(), matches!(subject, Subject::Board(_))));
        let history =
            last.take().filter(|(own, _)| own == subject).map_or_else(fresh, |(_, history)| history);
        history.write().catch_up(game);
        last.insert((subject.clone(), history)).1.clone()
    })
}

/// A field that has text has an undo of its own.
fn is_typing(event: &ev::KeyboardEvent) -> bool {
    let target = event.target();
    let field = target.as_ref().and_then(|target| target.dyn_ref::<HtmlInputElement>());
    field.is_some_and(|field| field.type_() != "checkbox" && !field.value().is_empty())
        || target.is_some_and(|target| target.is_instance_of::<web_sys::HtmlTextAreaElement>())
}

impl Editing {
    pub fn new(subject: Subject, game: &Game, is_saved: bool) -> Editing {
        let (history, subject) = (RwSignal::from(history_of(&subject, game)), StoredValue::new(subject));
        typing::recover();
        let stored = follow(move || Some(ViewLines { subject: subject.get_value() })).foreseeing();
        effect(move || {
            stored
                .value
                .read()
                .as_ref()?
                .as_ref()
                .map(|Lines(game)| history.maybe_update(|own| own.catch_up(game)))
        });
        let editing = Editing {
            game: Memo::new(move |_| history.read().game().clone()),
            is_saved: RwSignal::new(is_saved),
            arrival: RwSignal::new(None),
            subject,
            history,
            stored,
            status: Status::get(),
        };
        let keys = window_event_listener(ev::keydown, move |event| {
            let key = event.key().to_ascii_lowercase();
            if (event.ctrl_key() || event.meta_key())
                && ["z", "y"].contains(&key.as_str())
                && !is_typing(&event)
            {
                event.prevent_default();
                editing.travel(key == "z" && !event.shift_key());
            }
        });
        on_cleanup(move || keys.remove());
        on_cleanup(typing::flush);
        editing
    }

    /// Reads reactively. It moves on with each change.
    pub fn version(self) -> u32 {
        self.history.read().version()
    }

    pub fn with_game<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        read(self.history.read_untracked().game())
    }

    /// Whether the game has left the library since.
    pub fn is_gone(self) -> bool {
        self.is_saved.get() && matches!(*self.stored.value.read(), Some(None))
    }

    /// Whether it changed anything. By it the user goes `from` one move `to` another.
    pub fn revise(self, revision: Revision, from: Path, to: Path) -> bool {
        let may_wait = matches!(revision, Revision::Words(..))
            && self.is_saved.get_untracked()
            && (typing::is_waiting() || self.with_game(typing::is_costly));
        if !may_wait {
            return self.revise_then(revision, (from, to), || ());
        }
        let has_changed = self.change(&revision, from, to);
        if has_changed {
            let call = SaveEdit { subject: self.subject.get_value(), revision, unsaved: None };
            typing::postpone(call, self.stored, self.status);
        }
        has_changed
    }

    /// `then` follows once it is saved.
    pub fn revise_then(
        self,
        revision: Revision,
        (from, to): (Path, Path),
        then: impl FnOnce() + 'static,
    ) -> bool {
        let unsaved = self.unsaved();
        let has_changed = self.change(&revision, from, to);
        if has_changed {
            self.save(revision, unsaved, then);
        }
        has_changed
    }

    fn change(self, revision: &Revision, from: Path, to: Path) -> bool {
        let has_changed = self.history.write().revise(revision, from, to);
        if has_changed {
            backup_status::note(|since_backup| since_backup.edits += 1);
        }
        has_changed
    }

    /// The game as it stands, if the library does not have it yet.
    fn unsaved(self) -> Option<Box<Game>> {
        (!self.is_saved.get_untracked()).then(|| Box::new(self.with_game(Game::clone)))
    }

    /// Makes sure that the game is in the library.
    pub fn keep(self, then: impl FnOnce() + 'static) {
        let game = Box::new(self.with_game(Game::clone));
        self.save(Revision::Revert { from: game.clone(), to: game }, self.unsaved(), then);
    }

    /// Nothing happens once the page has closed.
    pub fn travel(self, backwards: bool) -> Option<()> {
        self.history.try_with_untracked(|_| ())?;
        let (unsaved, (revision, path)) = (self.unsaved(), self.history.write().travel(backwards)?);
        self.save(revision, unsaved, || ());
        self.arrival.set(Some(path));
        Some(())
    }

    /// If the store refuses, the page goes back to what is stored.
    fn save(self, revision: Revision, unsaved: Option<Box<Game>>, then: impl FnOnce() + 'static) {
        typing::flush();
        let call = SaveEdit { subject: self.subject.get_value(), revision, unsaved };
        self.stored.edit(call, move |saved: Result<(), Refused>| match saved {
            Ok(()) => {
                if self.is_saved.try_get_untracked() == Some(false) {
                    self.stored.value.set(None);
                    self.is_saved.set(true);
                }
                then();
            }
            Err(refused) => self.status.say_refused(refused),
        });
    }
}

#[component]
pub fn UndoRedo(editing: Editing) -> impl IntoView {
    let cannot = move |can: fn(&History) -> bool| move || (!can(&editing.history.read())).to_string();
    view! {
        <IconButton icon="undo" label=msg::UNDO attr:aria-disabled=cannot(History::can_undo) on:click=move |_| _ = editing.travel(true) />
        <IconButton icon="redo" label=msg::REDO attr:aria-disabled=cannot(History::can_redo) on:click=move |_| _ = editing.travel(false) />
    }
}
