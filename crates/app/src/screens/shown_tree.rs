//! Keeping the tree that a page shows in step with the game that is being edited, some of which may be hidden.

use kibitz_chess::game::Game;
use kibitz_pgn::{
    revision::Revision,
    tree::{Tree, edit::Path},
    veil::Veil,
};

#[derive(Clone, Debug)]
pub struct ShownTree {
    is_board: bool,
    /// There is one while the verdicts are hidden.
    veil: Option<Veil>,
    /// The version of the game that the page's tree shows, unless that is due to be made again.
    drawn: Option<u32>,
}

impl ShownTree {
    pub fn new(is_board: bool) -> ShownTree {
        ShownTree { is_board, veil: None, drawn: None }
    }

    /// With whatever is hidden. Its nodes are those of the tree that shows.
    pub fn whole(&self, game: &Game) -> Tree {
        if self.is_board { Tree::of_board(game) } else { Tree::of_game(game) }
    }

    /// Hides all that is written in the game, but for the way to the move on the board. `None` shows it all.
    pub fn hide_all_but(&mut self, game: &Game, path: Option<Path>) {
        (self.veil, self.drawn) = (path.map(|path| Veil::new(game, path)), None);
    }

    pub fn shows(&self, version: u32) -> bool {
        self.drawn == Some(version)
    }

    /// The tree to show of this version of the game.
    pub fn draw(&mut self, game: &Game, version: u32) -> Tree {
        self.drawn = Some(version);
        self.veil.as_ref().map_or_else(|| self.whole(game), |veil| veil.over(game))
    }

    /// Puts a note into the tree that is there, since a large one takes long to make.
    pub fn annotate(&mut self, tree: &mut Tree, revision: &Revision, version: u32) {
        revision.annotate_tree(tree);
        self.drawn = Some(version);
    }

    /// Translates a revision of the visible tree into one of the whole game, hidden parts included.
    pub fn for_whole_game(&mut self, revision: Revision) -> Option<Revision> {
        let Some(veil) = &mut self.veil else { return Some(revision) };
        // A line can come into view, or leave it, with no change to the game.
        if revision.annotates().is_none() {
            self.drawn = None;
        }
        veil.pass(revision)
    }
}
