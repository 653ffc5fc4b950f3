//! Adding, promoting and deleting side lines.

use std::collections::HashMap;

use kibitz_chess::{
    game::{Game, line::Action},
    ply::Ply,
};
use serde::{Deserialize, Serialize};
use serde_with::As;
use shakmaty::{Move, uci::UciMove};

use super::{Node, NodeId, Tree};
use crate::{
    as_pgn::AsPgn,
    limits::{MAX_MOVES, MAX_NESTING, MAX_PLIES},
};

/// A change that names its move by the way to it, so that it also applies to another copy of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Play(Path),
    Promote(Path),
    Delete(Path),
    /// Puts back the side lines of an earlier copy.
    Restore(#[serde(with = "As::<Box<AsPgn>>")] Box<Game>),
}

/// Each move from the start, with how many of its siblings are the same move and come before it.
/// Annotators repeat a move to open several lines with it.
pub type Path = Vec<(UciMove, usize)>;

pub(super) fn spelling(action: Action) -> UciMove {
    action.as_move().map_or(UciMove::Null, UciMove::from_chess960)
}

impl Tree {
    pub fn path(&self, id: NodeId) -> Path {
        let mut path: Path = self.ancestry(id).filter_map(|id| self.step_to(id)).collect();
        path.reverse();
        path
    }

    fn step_to(&self, id: NodeId) -> Option<(UciMove, usize)> {
        let uci = spelling(self.node(id).action?);
        Some((uci, self.twins(self.parent(id)?, uci).position(|twin| twin == id)?))
    }

    fn twins(&self, parent: NodeId, uci: UciMove) -> impl Iterator<Item = NodeId> + '_ {
        self.node(parent)
            .children
            .iter()
            .copied()
            .filter(move |&child| self.node(child).action.map(spelling) == Some(uci))
    }

    /// Finds or adds the move. `None` if it is illegal, or the game could then not be written and read.
    pub fn play(&mut self, from: NodeId, played: Move) -> Option<NodeId> {
        let known = self.twins(from, UciMove::from_chess960(played)).next();
        known.or_else(|| self.add_if_it_fits(from, Action::Move(played)))
    }

    pub(super) fn add_if_it_fits(&mut self, from: NodeId, action: Action) -> Option<NodeId> {
        let nesting = self
            .ancestry(from)
            .filter(|&id| self.parent(id).is_some_and(|parent| self.next(parent) != Some(id)))
            .count();
        let fits =
            self.node(from).ply < Ply(MAX_PLIES) && nesting + 1 < MAX_NESTING && self.nodes.len() < MAX_MOVES;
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

    /// The nearest move on the way to `id` that opens a line among others, its place, and the one `offset` from there.
    fn exchange(&self, id: NodeId, offset: isize) -> Option<(NodeId, usize, usize)> {
        self.ancestry(id)
            .take_while(|&id| self.game_ply(id).is_none())
            .find_map(|id| {
                let (parent, siblings) =
                    self.parent(id).map(|parent| (parent, &self.node(parent).children))?;
                (siblings.len() > 1).then_some((parent, siblings.iter().position(|&sibling| sibling == id)?))
            })
            .and_then(|(parent, place)| {
                let other = place.checked_add_signed(offset)?;
                self.game_ply(*self.node(parent).children.get(other)?)
                    .is_none()
                    .then_some((parent, place, other))
            })
    }

    pub fn can_shift(&self, id: NodeId, offset: isize) -> bool {
        self.exchange(id, offset).is_some()
    }

    /// Moves the line through `id` up or down among its alternatives.
    pub(crate) fn shift(&mut self, id: NodeId, offset: isize) -> Option<()> {
        self.exchange(id, offset)
            .map(|(parent, place, other)| self.nodes[parent.0].children.swap(place, other))
    }

    /// For code that leaves its move and its position as they are.
    pub(crate) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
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
        match edit {
            Edit::Play(path) => path.iter().try_fold(NodeId::ROOT, |id, &(uci, nth)| {
                let known = self.twins(id, uci).nth(nth);
                known.or_else(|| self.play(id, uci.to_move(&self.node(id).position).ok()?))
            }),
            Edit::Promote(path) => self.follow(path).inspect(|&id| self.promote(id)),
            Edit::Delete(path) => self.delete(self.follow(path)?),
            Edit::Restore(copy) => {
                self.absorb(&Tree::of_game(copy));
                Some(NodeId::ROOT)
            }
        }
    }

    /// The move that `path` leads to, if it is there.
    pub fn follow(&self, path: &Path) -> Option<NodeId> {
        path.iter().try_fold(NodeId::ROOT, |id, step| self.child(id, *step))
    }

    /// One step of a [`Path`].
    pub fn child(&self, parent: NodeId, (uci, nth): (UciMove, usize)) -> Option<NodeId> {
        self.twins(parent, uci).nth(nth)
    }

    /// Each move that follows `parent`, with its step. One pass finds them all, however many there are.
    pub(crate) fn steps_after(&self, parent: NodeId) -> impl Iterator<Item = ((UciMove, usize), NodeId)> {
        let mut seen = HashMap::new();
        self.node(parent).children.iter().filter_map(move |&child| {
            let uci = spelling(self.node(child).action?);
            let nth = *seen.entry(uci).and_modify(|nth| *nth += 1).or_insert(0);
            Some(((uci, nth), child))
        })
    }

    /// Finds or adds the moves, for as long as they can be played, and gives the last.
    pub fn play_line(&mut self, mut at: NodeId, moves: &[UciMove]) -> NodeId {
        for uci in moves {
            match uci.to_move(&self.node(at).position).ok().and_then(|played| self.play(at, played)) {
                Some(next) => at = next,
                None => break,
            }
        }
        at
    }
}
