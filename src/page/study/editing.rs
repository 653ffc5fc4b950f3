//! What the user changes at the move on the board.

use kibitz_app::screens::place::Place;
use kibitz_pgn::{
    note::Note,
    revision::Revision,
    tree::{
        Tree,
        edit::{Edit, Path},
    },
};
use leptos::prelude::*;
use shakmaty::{Move, uci::UciMove};

use super::Study;
use crate::{msg, reactive::effect, words::words};

impl Study {
    pub fn play(self, played: Move) {
        self.play_line(&[UciMove::from_chess960(played)]);
    }

    pub fn play_line(self, moves: &[UciMove]) {
        let mut tree = self.tree.get_untracked();
        let end = tree.play_line(self.at.get_untracked(), moves);
        let path = tree.path(end);
        if self.tree.read_untracked().follow(&path).is_none()
            && let Some(revision) = self.for_whole_game(Revision::Lines(Edit::Play(path.clone())))
        {
            self.editing.revise(revision, self.path(), path.clone());
        }
        self.look(None);
        self.catch_up(path);
    }

    /// From the position on the board, which may be some way into the line of Why or Best.
    pub(super) fn play_on(self, moves: &[UciMove]) {
        let Some(shown) = untrack(|| self.shown_line()) else { return self.play_line(moves) };
        self.go_by(Tree::parent);
        self.play_line(&[&shown, moves].concat());
    }

    pub(super) fn path(self) -> Path {
        self.tree.read_untracked().path(self.at.get_untracked())
    }

    pub(super) fn note(self) -> Note {
        self.with_node(|node| Note::read(&node.comment))
    }

    pub(super) fn revise(self, revision: impl FnOnce(Path) -> Revision) {
        let path = self.path();
        let (revision, version) = (revision(path.clone()), || untrack(|| self.editing.version()));
        let was_drawn = self.shown_tree.read_value().shows(version());
        let holds = self
            .for_whole_game(revision.clone())
            .is_none_or(|whole| self.editing.revise(whole, path.clone(), path.clone()));
        if holds && was_drawn && revision.annotates().is_some() {
            self.shown_tree.write_value().annotate(&mut self.tree.write(), &revision, version());
        }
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
        if let Some(revision) = self.for_whole_game(Revision::Lines(Edit::Delete(path.clone()))) {
            editing.revise_then(revision, (path, parent.clone()), offer);
        }
        self.look(None);
        self.catch_up(parent);
    }

    /// Adds the line of Why or Best to the game, and stays at the same position in it.
    pub fn keep_line(self) -> Option<()> {
        let (moves, frame) = untrack(|| self.with_line(|line| (line.line().moves.clone(), line.frame())))?;
        let before = self.tree.read_untracked().parent(self.at.get_untracked())?;
        self.go(before);
        self.play_line(&moves);
        self.go_by(|tree, end| {
            tree.ancestry(end).find(|&id| tree.node(id).ply <= tree.node(before).ply + frame)
        });
        Some(())
    }

    fn for_whole_game(self, revision: Revision) -> Option<Revision> {
        self.shown_tree.write_value().for_whole_game(revision)
    }

    /// Keeps the tree in step with undo, redo, other tabs, and the hiding of verdicts.
    pub(super) fn follow_edits(self) {
        effect(move || {
            self.editing.version();
            self.editing.arrival.track();
            let arrival = self.editing.arrival.write_untracked().take().inspect(|_| self.look(None));
            self.catch_up(arrival.unwrap_or_else(|| self.path()));
            Some(())
        });
        let hide = move |is_hidden: &bool, _: Option<&bool>, _| {
            self.move_on(|viewpoint, _| viewpoint.note_hiding(*is_hidden));
            let path = self.tree.read_untracked().path(self.viewpoint.read_untracked().at());
            self.editing.with_game(|game| {
                self.shown_tree.write_value().hide_all_but(game, is_hidden.then(|| path.clone()))
            });
            self.catch_up(path);
        };
        Effect::watch(move || self.is_hidden.get(), hide, false);
    }

    /// Shows the game as it now stands, at the end of `path` or as near it as is left.
    fn catch_up(self, path: Path) {
        let version = untrack(|| self.editing.version());
        if !self.shown_tree.read_value().shows(version) {
            // With other moves it is another review, and the page is about to be made again.
            if self.has_game()
                && !self.editing.with_game(|game| game.moves().eq(self.game.read_value().moves()))
            {
                return;
            }
            self.tree.set(self.editing.with_game(|game| self.shown_tree.write_value().draw(game, version)));
            self.reshaped.notify();
        }
        self.change(|viewpoint, tree| viewpoint.stay_at(Place { line: path, ..Place::default() }.node(tree)));
    }

    pub(super) fn whole_tree(self) -> Tree {
        self.editing.with_game(|game| self.shown_tree.read_value().whole(game))
    }
}
