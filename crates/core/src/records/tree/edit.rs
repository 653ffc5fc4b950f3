//! Adding, promoting and deleting side lines.

use serde::{Deserialize, Serialize};
use shakmaty::{Move, uci::UciMove};

use super::{Node, NodeId, Tree};
use crate::{
    game::{Action, Game},
    pgn,
};

/// A change that names its move by the way to it, so that it also applies to another copy of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Play(Path),
    Promote(Path),
    Delete(Path),
    /// Puts back the side lines of an earlier copy.
    Restore(Box<Game>),
}

/// Each move from the start, with how many of its siblings are the same move and come before it.
/// Annotators repeat a move to open several lines with it.
pub type Path = Vec<(UciMove, usize)>;

fn spelling(action: Action) -> UciMove {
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

    fn add_if_it_fits(&mut self, from: NodeId, action: Action) -> Option<NodeId> {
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

    pub(crate) fn node_mut(&mut self, id: NodeId) -> Option<&mut Node> {
        self.nodes.get_mut(id.0)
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
        path.iter().try_fold(NodeId::ROOT, |id, &(uci, nth)| self.twins(id, uci).nth(nth))
    }

    /// Adds the side lines of another copy of the game, and all that is written in it.
    pub fn absorb(&mut self, other: &Tree) {
        self.take_notes(NodeId::ROOT, other.node(NodeId::ROOT));
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pending.pop() {
            for &child in &other.node(theirs).children {
                let known = other.step_to(child).and_then(|(uci, nth)| self.twins(ours, uci).nth(nth));
                if let Some(own) = known {
                    self.take_notes(own, other.node(child));
                }
                pending.extend(known.or_else(|| self.copy(ours, other.node(child))).map(|own| (own, child)));
            }
        }
    }

    /// Where the two copies judge a move differently, this one's glyph stands.
    fn take_notes(&mut self, id: NodeId, other: &Node) {
        let node = &mut self.nodes[id.0];
        for (own, theirs) in [(&mut node.comment, &other.comment), (&mut node.lead, &other.lead)] {
            let has = |whole: &str, part: &str| {
                format!(" {whole} ").contains(&format!(" {part} ")) || part.is_empty()
            };
            if has(theirs, own) {
                own.clone_from(theirs);
            } else if !has(own, theirs) {
                *own = format!("{own} {theirs}");
            }
        }
        let is_judged = node.nags.iter().any(|nag| nag.judges_move());
        let new =
            other.nags.iter().filter(|nag| !(node.nags.contains(nag) || is_judged && nag.judges_move()));
        node.nags.extend(Vec::from_iter(new.copied()));
        node.clock = node.clock.or(other.clock);
    }

    fn copy(&mut self, parent: NodeId, original: &Node) -> Option<NodeId> {
        let id = self.add_if_it_fits(parent, original.action?)?;
        self.nodes[id.0] = Node { parent: Some(parent), children: Vec::new(), ..original.clone() };
        Some(id)
    }
}
