//! Walking through a game: the state that a board, its move list and its controls share.

mod controls;
mod export;
mod move_list;
mod players;
mod stage;

pub use controls::Controls;
pub use export::ExportButton;
use kibitz_core::{
    review::{Review, Verdict},
    tree::{Node, NodeId, Tree},
};
use leptos::prelude::*;
pub use move_list::MoveList;
use shakmaty::Color;
pub use stage::Stage;

#[derive(Clone, Copy)]
pub struct Study {
    pub tree: RwSignal<Tree>,
    pub review: RwSignal<Review>,
    pub orientation: RwSignal<Color>,
    at: RwSignal<NodeId>,
}

impl Study {
    pub fn new(tree: Tree, review: RwSignal<Review>, orientation: Color) -> Study {
        Study {
            tree: RwSignal::new(tree),
            review,
            orientation: RwSignal::new(orientation),
            at: RwSignal::default(),
        }
    }

    pub fn at(self) -> NodeId {
        self.at.get()
    }

    pub fn with_node<T>(self, read: impl FnOnce(&Node) -> T) -> T {
        read(self.tree.read().node(self.at()))
    }

    /// `None` in a side line.
    pub fn game_ply(self) -> Option<usize> {
        self.tree.read().game_ply(self.at())
    }

    /// The review's verdict on the move that led here.
    pub fn verdict(self) -> Option<Verdict> {
        self.review.read().verdict(self.game_ply()?.checked_sub(1)?).cloned()
    }

    pub fn go(self, node: NodeId) {
        if self.at.get_untracked() != node {
            self.at.set(node);
        }
    }

    fn go_by(self, find: impl FnOnce(&Tree, NodeId) -> Option<NodeId>) {
        let found = find(&self.tree.read_untracked(), self.at.get_untracked());
        found.into_iter().for_each(|node| self.go(node));
    }

    pub fn go_to_ply(self, ply: usize) {
        self.go_by(|tree, _| Some(tree.game_node(ply)));
    }

    pub fn forward(self) {
        self.go_by(Tree::next);
    }

    pub fn back(self) {
        self.go_by(Tree::parent);
    }

    pub fn go_to_end(self) {
        self.go_by(|tree, at| Some(tree.line_end(at)));
    }

    pub fn flip(self) {
        self.orientation.update(|color| *color = !*color);
    }
}
