//! Between a [`Tree`] and the nested lines of a [`Game`].

use super::{Node, NodeId, Tree};
use crate::game::{Game, Line, Step};

impl Tree {
    pub fn of_game(game: &Game) -> Tree {
        let root = Node { comment: game.line().comment.clone(), ..Node::bare(game.start().position().clone()) };
        let mut tree = Tree { tags: game.tags.clone(), start: game.start().clone(), nodes: vec![root], game_plies: game.plies() };
        tree.graft(NodeId::ROOT, &game.line().steps);
        tree
    }

    /// Adds the line itself before any of its side lines, which keeps it the main one.
    fn graft(&mut self, from: NodeId, steps: &[Step]) -> Option<NodeId> {
        let mut path = vec![from];
        for step in steps {
            let id = self.add(*path.last()?, step.action)?;
            let node = &mut self.nodes[id.0];
            (node.nags, node.comment, node.clock) = (step.nags.clone(), step.comment.clone(), step.clock);
            path.push(id);
        }
        for (step, pair) in steps.iter().zip(path.windows(2)) {
            for side in &step.variations {
                let first = match side.steps.split_first() {
                    Some((repeated, rest)) if pair[1].0 == self.game_plies && continues(side, repeated, step) => self.graft(pair[1], rest),
                    _ => self.graft(pair[0], &side.steps),
                };
                if let Some(first) = first {
                    self.nodes[first.0].lead = side.comment.clone();
                }
            }
        }
        path.get(1).copied()
    }
}

/// PGN can only go on past a game's end in a side line that repeats the last move.
fn continues(side: &Line, repeated: &Step, last: &Step) -> bool {
    side.steps.len() > 1 && *repeated == Step::new(last.action)
}
