//! Entering a game, and correcting one.

mod details;
mod field;
mod mending;
mod screen;

use kibitz_app::{
    import::payload,
    library::{calls::ViewGame, games::OpenError, revisions::Subject},
    screens::cursor::Cursor,
};
use kibitz_chess::{
    game::{Game, start::Start, tags::Tags},
    ply::Ply,
};
use kibitz_pgn::{
    correction::Correction,
    revision::Revision,
    tree::{Tree, edit::Path},
};
use kibitz_review::id::GameId;
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{Chess, Move};

use self::{mending::MendedBefore, screen::Screen};
use crate::{
    backend,
    browser::{self, fresh_id},
    editing::Editing,
    memo::Memo,
    msg,
    reactive::effect,
    review,
    widgets::small::Empty,
    words::{link_trouble, t},
};

/// A faulty game is named by its text, so that the same text finds what was made of it before. If the user has
/// deleted that, it takes the next of a series of names.
async fn find_mended(faulty: &Game) -> (GameId, Option<Game>) {
    let mut named = faulty.clone();
    loop {
        let id = GameId::of(&named);
        match backend::ask(ViewGame { id: id.clone() }).await {
            Ok(stored) => return (id, Some(stored.game)),
            Err(OpenError::Unknown) => return (id, None),
            Err(OpenError::Binned | OpenError::Damaged) => named.tags.set("After", id.as_str()),
        }
    }
}

#[component]
pub fn EnterPage(payload: Option<String>) -> impl IntoView {
    let blank = || {
        let mut tags = Tags::default();
        tags.set("Date", browser::today());
        Game::new(tags, Start::default())
    };
    match (payload.map(|payload| payload::decode(&payload)), fresh_id()) {
        (Some(Ok(faulty)), _) => view! { <FaultyGame faulty /> }.into_any(),
        (None, Some(id)) => view! { <Screen sheet=Sheet::new(id, &blank(), None, false) /> }.into_any(),
        (Some(Err(bad)), _) => view! { <Empty text=move || link_trouble(&bad) /> }.into_any(),
        (None, None) => view! { <Empty text=t(msg::PAGE_UNKNOWN) /> }.into_any(),
    }
}

#[component]
fn FaultyGame(faulty: Game) -> impl IntoView {
    let (found, sought) = (RwSignal::new(None), faulty.clone());
    spawn_local(async move { _ = found.try_set(Some(find_mended(&sought).await)) });
    move || {
        let (id, mended) = found.get()?;
        Some(untrack(|| {
            let sheet = Sheet::new(id, mended.as_ref().unwrap_or(&faulty), None, mended.is_some());
            let notice = mended
                .filter(|mended| *mended != faulty)
                .map(|mended| view! { <MendedBefore sheet mended faulty=faulty.clone() /> }.into_any());
            view! { <Screen sheet>{notice}</Screen> }
        }))
    }
}

#[component]
pub fn ScoresheetPage(id: GameId, ply: Option<Ply>) -> impl IntoView {
    let (opened, id) = (RwSignal::new(None), StoredValue::new(id));
    let call = ViewGame { id: id.get_value() };
    spawn_local(async move { _ = opened.try_set(Some(backend::ask(call).await)) });
    move || {
        Some(match opened.get()? {
            Ok(stored) => untrack(|| {
                view! { <Screen sheet=Sheet::new(id.get_value(), &stored.game, ply, true) /> }.into_any()
            }),
            Err(error) => review::unopened(error, id.get_value()),
        })
    }
}

#[derive(Clone, Copy)]
struct Sheet {
    id: StoredValue<GameId>,
    editing: Editing,
    tree: Memo<Tree>,
    chosen: RwSignal<Cursor>,
}

impl Sheet {
    fn new(id: GameId, game: &Game, ply: Option<Ply>, is_saved: bool) -> Sheet {
        let editing = Editing::new(Subject::Game(id.clone()), game, is_saved);
        let tree = Memo::uncompared(move || Tree::of_game(&editing.game.read()));
        let chosen = RwSignal::new(Cursor::at(ply.unwrap_or(game.end())));
        effect(move || editing.arrival.get().map(|path| chosen.set(Cursor::at(Ply(path.len())))));
        // The library keeps no blank sheet, so the next change has to bring the game with it again.
        effect(move || {
            (editing.is_saved.get() && editing.game.read().is_blank()).then(|| editing.is_saved.set(false))
        });
        Sheet { id: StoredValue::new(id), editing, tree, chosen }
    }

    fn end(self) -> Ply {
        Ply(self.plies())
    }

    fn plies(self) -> usize {
        self.editing.game.read().plies()
    }

    fn cursor(self) -> Cursor {
        let chosen = self.chosen.get();
        Cursor { ply: chosen.ply.min(self.end()), ..chosen }
    }

    fn position(self) -> Chess {
        self.tree.with(|tree| tree.node(tree.game_node(self.cursor().ply)).position.clone())
    }

    fn step(self, by: isize) {
        self.chosen.set(Cursor::at(untrack(|| self.cursor()).ply.saturating_add_signed(by)));
    }

    fn path(self, ply: Ply) -> Path {
        self.tree.with_untracked(|tree| tree.path(tree.game_node(ply)))
    }

    /// The cursor then goes where `next` says, given the game before and after.
    fn revise(self, revision: Revision, next: impl FnOnce(&Game, &Game) -> Cursor) {
        let (before, from) = (self.editing.game.get_untracked(), self.path(untrack(|| self.cursor()).ply));
        let Some(after) = revision.apply(&before, false) else { return };
        let (cursor, tree) = (next(&before, &after), Tree::of_game(&after));
        self.editing.revise(revision, from, tree.path(tree.game_node(cursor.ply)));
        self.chosen.set(cursor);
    }

    fn enter(self, played: Move) {
        let cursor = untrack(|| self.cursor());
        let revision = cursor.enter(&self.editing.game.read_untracked(), played);
        match revision {
            Some(revision) => self.revise(revision, |before, after| cursor.moved(before, after)),
            None => self.step(1),
        }
    }

    /// And goes on to where the legal moves end.
    fn mend(self, index: usize, correction: Correction) {
        self.revise(Revision::Moves(index, correction), |_, after| Cursor::at(after.end()));
    }

    fn set_tag(self, name: &str, value: String) {
        let cursor = untrack(|| self.cursor());
        self.revise(Revision::Tag(name.to_owned(), value), |_, _| cursor);
    }
}
