//! Adding, promoting and deleting side lines. Each shows at once, and is saved as an edit.

use kibitz_app::calls::SaveEdit;
use kibitz_core::tree::{Edit, Path};
use leptos::prelude::*;
use shakmaty::{Move, uci::UciMove};

use super::Study;
use crate::{msg, words::words};

impl Study {
    pub fn play(self, played: Move) {
        self.play_line(&[UciMove::from_chess960(played)]);
    }

    pub fn play_line(self, moves: &[UciMove]) {
        let mut at = self.at.get_untracked();
        self.tree.update(|tree| {
            for uci in moves {
                let Some(next) =
                    uci.to_move(&tree.node(at).position).ok().and_then(|played| tree.play(at, played))
                else {
                    break;
                };
                at = next;
            }
        });
        self.go(at);
        self.save(Edit::Play);
    }

    pub fn promote(self) {
        self.save(Edit::Promote);
        self.tree.update(|tree| tree.promote(self.at.get_untracked()));
    }

    /// Offers to undo it, which works even after this page has closed.
    pub fn delete(self) {
        let (Study { stored, status, .. }, subject) = (self, self.subject.get_value());
        let (tree, at) = (self.tree.get_untracked(), self.at.get_untracked());
        let put_back = SaveEdit { subject: subject.clone(), edit: Edit::Restore(Box::new(tree.to_game())) };
        let undo = move || {
            stored.edit(put_back.clone(), move |saved| {
                saved.unwrap_or_else(|refused| status.say_refused(refused))
            })
        };
        let Some(parent) = self.tree.write().delete(at) else { return };
        self.go(parent);
        stored.edit(SaveEdit { subject, edit: Edit::Delete(tree.path(at)) }, move |saved| match saved {
            Ok(()) => status.offer(words().get(msg::LINES_DELETED), msg::UNDO, undo),
            Err(refused) => status.say_refused(refused),
        });
    }

    /// If the store refuses, the board goes back to what is stored.
    fn save(self, edit: fn(Path) -> Edit) {
        let (tree, at, status) = (self.tree.read_untracked(), self.at.get_untracked(), self.status);
        if tree.game_ply(at).is_none() {
            let save = SaveEdit { subject: self.subject.get_value(), edit: edit(tree.path(at)) };
            self.stored.edit(save, move |saved| saved.unwrap_or_else(|refused| status.say_refused(refused)));
        }
    }
}
