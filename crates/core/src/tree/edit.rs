//! Adding, promoting and deleting side lines.

use serde::{Deserialize, Serialize};
use shakmaty::{Move, uci::UciMove};

use super::{NodeId, Tree};
use crate::{game::Action, pgn};

/// A change that names its move by the way to it, so that it also applies to another copy of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Play(Vec<UciMove>),
    Promote(Vec<UciMove>),
    Delete(Vec<UciMove>),
}

fn spelling(action: Action) -> UciMove {
    action.as_move().map_or(UciMove::Null, UciMove::from_chess960)
}

impl Tree {
    pub fn path(&self, id: NodeId) -> Vec<UciMove> {
        let mut path: Vec<UciMove> =
            self.ancestry(id).filter_map(|id| self.node(id).action).map(spelling).collect();
        path.reverse();
        path
    }

    /// Finds or adds the move. `None` if it is illegal, or the game could then not be written and read.
    pub fn play(&mut self, from: NodeId, played: Move) -> Option<NodeId> {
        self.find_or_add(from, Action::Move(played))
    }

    fn find_or_add(&mut self, from: NodeId, action: Action) -> Option<NodeId> {
        if let Some(known) =
            self.node(from).children.iter().find(|&&child| self.node(child).action == Some(action))
        {
            return Some(*known);
        }
        let nesting = self
            .ancestry(from)
            .filter(|&id| self.parent(id).is_some_and(|parent| self.next(parent) != Some(id)))
            .count();
        let fits = self.node(from).ply < pgn::MAX_PLIES
            && nesting + 1 < pgn::MAX_NESTING
            && self.nodes.len() < pgn::MAX_MOVES;
        fits.then(|| self.add(from, action)).flatten()
    }

    /// The nearest move on the way to `id` that can rise among its siblings, and the place that it would take.
    fn promotion(&self, id: NodeId) -> Option<(NodeId, usize, usize)> {
        self.ancestry(id).find_map(|id| {
            let parent = self.parent(id)?;
            let siblings = &self.node(parent).children;
            // Nothing rises above the move that was played.
            let top = usize::from(self.game_ply(*siblings.first()?).is_some());
            Some((
                parent,
                siblings.iter().position(|&sibling| sibling == id).filter(|&place| place > top)?,
                top,
            ))
        })
    }

    pub fn can_promote(&self, id: NodeId) -> bool {
        self.promotion(id).is_some()
    }

    pub fn promote(&mut self, id: NodeId) {
        if let Some((parent, place, top)) = self.promotion(id) {
            self.nodes[parent.0].children[top..=place].rotate_right(1);
        }
    }

    /// Removes a side line's move and all after it, and returns the position before it.
    pub fn delete(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self.parent(id).filter(|_| self.game_ply(id).is_none())?;
        self.nodes[parent.0].children.retain(|&child| child != id);
        Some(parent)
    }

    /// The next or the previous alternative to the move that led to `id`.
    pub fn sibling(&self, id: NodeId, offset: isize) -> Option<NodeId> {
        let siblings = &self.node(self.parent(id)?).children;
        siblings.get(siblings.iter().position(|&sibling| sibling == id)?.checked_add_signed(offset)?).copied()
    }

    pub fn apply(&mut self, edit: &Edit) -> Option<NodeId> {
        let (Edit::Play(path) | Edit::Promote(path) | Edit::Delete(path)) = edit;
        let (mut id, rest) = self.follow(path);
        for uci in rest {
            let played =
                uci.to_move(&self.node(id).position).ok().filter(|_| matches!(edit, Edit::Play(_)))?;
            id = self.play(id, played)?;
        }
        match edit {
            Edit::Play(_) => {}
            Edit::Promote(_) => self.promote(id),
            Edit::Delete(_) => return self.delete(id),
        }
        Some(id)
    }

    /// Goes as far along `path` as the tree does. Annotators repeat moves in side lines, so several ways may fit.
    fn follow<'a>(&self, path: &'a [UciMove]) -> (NodeId, &'a [UciMove]) {
        let (mut reached, mut rest) = (vec![NodeId::ROOT], path);
        while let Some((uci, after)) = rest.split_first() {
            let children = reached.iter().flat_map(|&id| &self.node(id).children).copied();
            let next: Vec<NodeId> =
                children.filter(|&child| self.node(child).action.map(spelling) == Some(*uci)).collect();
            if next.is_empty() {
                break;
            }
            (reached, rest) = (next, after);
        }
        (reached.last().copied().unwrap_or_default(), rest)
    }

    /// Adds the side lines of another copy of the game.
    pub fn absorb(&mut self, other: &Tree) {
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pending.pop() {
            for &child in &other.node(theirs).children {
                let own = other.node(child).action.and_then(|action| self.find_or_add(ours, action));
                pending.extend(own.map(|own| (own, child)));
            }
        }
    }
}
