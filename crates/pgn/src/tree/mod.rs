//! A game with its side lines as a tree, to walk and to add to. The game's own moves cannot change.

mod convert;
pub mod edit;
pub mod listing;
pub mod locate;
mod pooling;

use kibitz_chess::{
    game::{
        clock::Clock,
        line::{Action, Nag},
        start::Start,
        tags::Tags,
        time_control::TimeControl,
    },
    ply::Ply,
    timeline::Timeline,
    timing::Clocks,
};
use shakmaty::{Chess, Color, Move, Position, san::SanPlus, uci::UciMove};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);
}

#[derive(Clone, Debug)]
pub struct Node {
    pub position: Chess,
    /// Plies from the start.
    pub ply: Ply,
    /// The move that led here. The root has none.
    pub action: Option<Action>,
    pub san: String,
    pub nags: Vec<Nag>,
    pub comment: String,
    pub clock: Option<Clock>,
    /// What stood before the move, when it opened a side line.
    pub(crate) lead: String,
    parent: Option<NodeId>,
    /// The first is the main continuation.
    pub(crate) children: Vec<NodeId>,
}

#[derive(Clone, Debug)]
pub struct Tree {
    tags: Tags,
    start: Start,
    /// The game's positions come first, so that node `n` is the one after `n` plies.
    nodes: Vec<Node>,
    game_plies: usize,
    clocks: Clocks,
}

impl Tree {
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn game_plies(&self) -> usize {
        self.game_plies
    }

    /// An id from another tree gives the root.
    pub fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id.0).unwrap_or(&self.nodes[0])
    }

    pub fn game_end(&self) -> Ply {
        Ply(self.game_plies)
    }

    /// The game's position after `ply` plies, or its last.
    pub fn game_node(&self, ply: Ply) -> NodeId {
        NodeId(ply.min(self.game_end()).index())
    }

    /// `None` in a side line.
    pub fn game_ply(&self, id: NodeId) -> Option<Ply> {
        (id.0 <= self.game_plies).then_some(Ply(id.0))
    }

    /// The last position that the line through `id` shares with the game.
    pub fn branch_ply(&self, id: NodeId) -> Ply {
        self.ancestry(id).find_map(|id| self.game_ply(id)).unwrap_or(Ply::START)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    /// The game stops at its last move, whatever has been tried after it.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        let at_game_end = self.game_plies > 0 && id.0 == self.game_plies;
        self.node(id).children.first().copied().filter(|_| !at_game_end)
    }

    /// Like [`Tree::next`], but on into what has been tried after the game's last move.
    pub fn onward(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).children.first().copied()
    }

    pub fn line_end(&self, id: NodeId) -> NodeId {
        std::iter::successors(Some(id), |&id| self.next(id)).last().unwrap_or(id)
    }

    /// From `id` up to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// The play that leads to `id`. An engine cannot pass, so it starts after the last null move.
    pub fn history(&self, id: NodeId) -> (Start, Vec<UciMove>) {
        let mut moves = Vec::new();
        let mut start = self.start.clone();
        for node in self.ancestry(id).map(|id| self.node(id)) {
            match node.action {
                Some(Action::Move(played)) => moves.push(UciMove::from_chess960(played)),
                Some(Action::Pass) => {
                    start = Start::from(node.position.clone());
                    break;
                }
                None => {}
            }
        }
        moves.reverse();
        (start, moves)
    }

    /// What the clock of `color` showed at `id`, if the game has clocks.
    pub fn clock(&self, id: NodeId, color: Color) -> Option<Clock> {
        self.clocks.shown(self.branch_ply(id).index(), color)
    }

    /// The first period of the game's clock, if it had a running one.
    pub fn control(&self) -> Option<TimeControl> {
        self.clocks.control()
    }

    pub fn timeline(&self, id: NodeId) -> Timeline {
        let (start, moves) = self.history(id);
        Timeline::play(&start, moves)
    }

    /// The other moves beside a line's own.
    fn alternatives(&self, id: NodeId) -> &[NodeId] {
        self.parent(id).and_then(|parent| self.node(parent).children.get(1..)).unwrap_or_default()
    }

    fn add(&mut self, parent: NodeId, action: Action) -> Option<NodeId> {
        let before = self.nodes.get(parent.0)?;
        let position = action.after(&before.position)?;
        let san = action.as_move().map_or("--".to_owned(), |played| {
            SanPlus::from_move(before.position.clone(), played).to_string()
        });
        let node = Node {
            ply: before.ply + 1,
            action: Some(action),
            san,
            parent: Some(parent),
            ..Node::bare(position)
        };
        let id = NodeId(self.nodes.len());
        self.nodes.push(node);
        self.nodes[parent.0].children.push(id);
        Some(id)
    }
}

impl Node {
    fn bare(position: Chess) -> Node {
        Node {
            position,
            ply: Ply::START,
            action: None,
            san: String::new(),
            nags: Vec::new(),
            comment: String::new(),
            clock: None,
            lead: String::new(),
            parent: None,
            children: Vec::new(),
        }
    }

    pub fn played(&self) -> Option<Move> {
        self.action?.as_move()
    }

    /// The number of the move that led here.
    pub fn move_number(&self) -> u32 {
        self.position.fullmoves().get() - u32::from(self.position.turn().is_white())
    }

    /// `12.` for a move of White's, `12…` for one of Black's.
    pub fn number_label(&self) -> String {
        format!("{}{}", self.move_number(), self.position.turn().fold_wb("…", "."))
    }
}
