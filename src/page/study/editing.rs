//! What the user changes at the move on the board.

use kibitz_core::{
    note::Note,
    revision::Revision,
    tree::{Edit, NodeId, Path},
};
use leptos::prelude::*;
use shakmaty::{Move, uci::UciMove};

use super::{Study, tree_of};
use crate::{msg, words::words};

impl Study {
    pub fn play(self, played: Move) {
        self.play_line(&[UciMove::from_chess960(played)]);
    }

    pub fn play_line(self, moves: &[UciMove]) {
        let (mut tree, mut at) = (self.tree.get_untracked(), self.at.get_untracked());
        for uci in moves {
            let Some(next) =
                uci.to_move(&tree.node(at).position).ok().and_then(|played| tree.play(at, played))
            else {
                break;
            };
            at = next;
        }
        let path = tree.path(at);
        if self.tree.read_untracked().follow(&path).is_none() {
            self.editing.revise(Revision::Lines(Edit::Play(path.clone())), self.path(), path.clone());
        }
        self.look(None);
        self.catch_up(path);
    }

    pub(super) fn path(self) -> Path {
        self.tree.read_untracked().path(self.at.get_untracked())
    }

    pub(super) fn note(self) -> Note {
        self.with_node(|node| Note::read(&node.comment))
    }

    pub(super) fn revise(self, revision: impl FnOnce(Path) -> Revision) {
        let path = self.path();
        self.editing.revise(revision(path.clone()), path.clone(), path.clone());
        self.catch_up(path);
    }

    pub fn delete(self) {
        let (Study { editing, status, .. }, path) = (self, self.path());
        let parent = path[..path.len().saturating_sub(1)].to_vec();
        let offer = move || {
            let Some(after) = editing.game.try_get_untracked() else { return };
            // A later change must not be undone in its place.
            let undo = move || {
                _ = (editing.game.try_get_untracked().as_ref() == Some(&after)).then(|| editing.travel(true))
            };
            status.offer_here(words().get(msg::LINES_DELETED), msg::UNDO, undo);
        };
        editing.revise_then(Revision::Lines(Edit::Delete(path.clone())), (path, parent.clone()), offer);
        self.look(None);
        self.catch_up(parent);
    }

    /// Shows the game as it now stands, at the end of `path` or as near it as is left.
    pub(super) fn catch_up(self, mut path: Path) {
        let game = self.editing.game.get_untracked();
        // With other moves it is another review, and the page is about to be made again.
        if self.has_game() && !game.moves().eq(self.game.read_value().moves()) {
            return;
        }
        if *self.drawn.read_value() != game {
            self.tree.set(tree_of(&self.subject.read_value(), &game));
            self.drawn.set_value(game);
        }
        let tree = self.tree.read_untracked();
        while tree.follow(&path).is_none() && path.pop().is_some() {}
        let at = tree.follow(&path).unwrap_or(NodeId::ROOT);
        self.at.maybe_update(|old| std::mem::replace(old, at) != at);
    }
}
