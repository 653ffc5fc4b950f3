//! Between a [`Tree`] and the nested lines of a [`Game`].

use kibitz_chess::{
    game::{
        Game,
        line::{Action, Line, Step},
        tags::Tags,
    },
    timing::Clocks,
};

use super::{Node, NodeId, Tree};

impl Tree {
    pub fn of_game(game: &Game) -> Tree {
        Tree::new(game, game.plies())
    }

    /// A board of the user's own, on which even the main line may change.
    pub fn of_board(game: &Game) -> Tree {
        Tree::new(game, 0)
    }

    fn new(game: &Game, game_plies: usize) -> Tree {
        let root =
            Node { comment: game.line().comment.clone(), ..Node::bare(game.start().position().clone()) };
        let mut tree = Tree {
            tags: game.tags.clone(),
            start: game.start().clone(),
            nodes: vec![root],
            game_plies,
            clocks: Clocks::of(game),
        };
        tree.graft(NodeId::ROOT, &game.line().steps);
        tree
    }

    /// The game with its side lines as they now stand. With no game, the first line is the main one.
    pub fn to_game(&self) -> Game {
        let mut steps = self.next(NodeId::ROOT).map(|first| self.steps_from(first, true)).unwrap_or_default();
        if let Some(last) = steps.last_mut() {
            for &sequel in &self.node(self.line_end(NodeId::ROOT)).children {
                let mut side = self.line_from(sequel);
                side.steps.insert(0, Step::new(last.action));
                last.variations.push(side);
            }
        }
        Game::from_legal_line(
            self.tags.clone(),
            self.start.clone(),
            Line { comment: self.node(NodeId::ROOT).comment.clone(), steps },
        )
    }

    /// The line through `id` as a game of its own, with its notes. It ends before any null move.
    pub fn line_as_game(&self, id: NodeId) -> Game {
        let step = |id: NodeId| {
            let node = self.node(id);
            Some(Step {
                nags: node.nags.clone(),
                comment: node.comment.clone(),
                ..Step::new(Action::Move(node.played()?))
            })
        };
        let way = Vec::from_iter(self.ancestry(self.line_end(id)));
        let steps = way.into_iter().rev().skip(1).map_while(step).collect();
        let line = Line { comment: self.node(NodeId::ROOT).comment.clone(), steps };
        Game::from_legal_line(Tags::default(), self.start.clone(), line)
    }

    fn line_from(&self, first: NodeId) -> Line {
        Line { comment: self.node(first).lead.clone(), steps: self.steps_from(first, false) }
    }

    /// A side line's own siblings belong to the line that it leaves.
    fn steps_from(&self, first: NodeId, is_main: bool) -> Vec<Step> {
        let step = |id: NodeId| {
            let node = self.node(id);
            let siblings = if is_main || id != first { self.alternatives(id) } else { &[] };
            let variations = siblings.iter().map(|&side| self.line_from(side)).collect();
            Some(Step {
                action: node.action?,
                nags: node.nags.clone(),
                comment: node.comment.clone(),
                clock: node.clock,
                variations,
            })
        };
        std::iter::successors(Some(first), |&id| self.next(id)).filter_map(step).collect()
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
                    Some((_, rest)) if pair[1].0 == self.game_plies && continues(side, step.action) => {
                        self.graft(pair[1], rest)
                    }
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
pub(super) fn continues(side: &Line, last: Action) -> bool {
    side.steps.len() > 1 && side.steps[0] == Step::new(last)
}
