//! While the verdicts are hidden, so are a game's notes and side lines, since any of them may be a verdict.

use std::collections::HashMap;

use kibitz_chess::game::{Game, line::Nag};

use crate::{
    note::Note,
    revision::{Revision, are_of_one_kind},
    tree::{
        NodeId, Tree,
        edit::{Edit, Path},
    },
};

/// Hides the notes and side lines that a game had when the veil was made. Later additions show, and nothing
/// hidden is lost.
#[derive(Clone, Debug)]
pub struct Veil {
    covered: Tree,
    /// The lines that the user has gone into since, which show as far as they went.
    tried: Vec<Path>,
}

impl Veil {
    /// The user stands `at` the end of this path.
    pub fn new(game: &Game, at: Path) -> Veil {
        Veil { covered: Tree::of_game(game), tried: vec![at] }
    }

    /// What is to be seen of the game as it now stands. Its paths are those of the whole game.
    pub fn over(&self, game: &Game) -> Tree {
        let mut tree = Tree::of_game(game);
        let mut pending =
            vec![(NodeId::ROOT, NodeId::ROOT, Vec::from_iter(self.tried.iter().map(Vec::as_slice)))];
        while let Some((id, covered, tried)) = pending.pop() {
            let (known, mut children): (HashMap<_, _>, _) =
                (self.covered.steps_after(covered).collect(), Vec::new());
            for (step @ (uci, nth), child) in tree.steps_after(id) {
                // Also show earlier siblings with the same move as a tried one: hiding them would change its path.
                let is_tried =
                    tried.iter().filter_map(|way| way.first()).any(|own| own.0 == uci && own.1 >= nth);
                match known.get(&step) {
                    Some(_) if !is_tried && tree.game_ply(child).is_none() => continue,
                    Some(&under) => {
                        let onward = tried.iter().filter_map(|way| way.strip_prefix(&[step]));
                        pending.push((child, under, onward.collect()));
                    }
                    None => {}
                }
                children.push(child);
            }
            let (node, old) = (tree.node_mut(id), self.covered.node(covered));
            node.comment = Note::read(&node.comment).since(&Note::read(&old.comment)).to_string();
            node.nags.retain(|nag| !old.nags.contains(nag));
            (node.lead, node.children) = (String::new(), children);
        }
        tree
    }

    /// Translates a revision of the visible tree into one of the whole game. `None` if the game stays as it
    /// is, and something only has to be revealed or hidden again.
    pub fn pass(&mut self, revision: Revision) -> Option<Revision> {
        let path = match &revision {
            Revision::Lines(Edit::Play(path) | Edit::Delete(path)) => Some(path),
            other => other.annotates(),
        };
        if let Revision::Lines(Edit::Play(path)) = &revision {
            self.tried.push(path.clone());
        }
        let Some(id) = path.and_then(|path| self.covered.follow(path)) else { return Some(revision) };
        let node = self.covered.node_mut(id);
        let mut note = Note::read(&node.comment);
        let is_there = match &revision {
            Revision::Words(path, words) => {
                return Some(Revision::Words(path.clone(), format!("{} {words}", note.words())));
            }
            Revision::Glyph(_, code) => {
                let is_there = node.nags.contains(&Nag(*code));
                node.nags.retain(|old| !are_of_one_kind(*old, Nag(*code)));
                is_there
            }
            Revision::Draw(_, drawing) => {
                let is_there = note.drawings.contains(drawing);
                note.drawings.retain(|old| (old.from, old.to) != (drawing.from, drawing.to));
                node.comment = note.to_string();
                is_there
            }
            Revision::Lines(Edit::Delete(path)) => {
                let deleted = self.tried.iter_mut().filter(|way| way.starts_with(path));
                deleted.for_each(|way| way.truncate(path.len().saturating_sub(1)));
                true
            }
            _ => false,
        };
        (!is_there).then_some(revision)
    }
}
