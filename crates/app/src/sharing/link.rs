//! What a share link carries, and where it opens.

use kibitz_chess::{game::Game, ply::Ply};
use kibitz_pgn::tree::{NodeId, Tree};
use shakmaty::uci::UciMove;

use crate::{import::payload, screens::place::Place};

/// Of what is written in a game, how much its link takes along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contents {
    #[default]
    MovesOnly,
    /// Words, glyphs, drawings and side lines.
    WithNotes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    pub place: Place,
    /// The board is in a side line that stays behind, so the link opens where that leaves the game.
    pub stops_short: bool,
}

impl Link {
    /// To the move `at`, or to the end of the engine's moves that the board shows `instead` of it.
    pub fn new(tree: &Tree, at: NodeId, instead: Option<&[UciMove]>, contents: Contents) -> Link {
        let (is_board, is_bare) = (tree.game_plies() == 0, contents == Contents::MovesOnly);
        let stops_short = is_bare && !is_board && tree.game_ply(at).is_none();
        let branch = tree.branch_ply(at);
        let mut tree =
            if is_bare && !is_board { Tree::of_game(&payload::bare(&tree.to_game())) } else { tree.clone() };
        tree.drop_sent();
        let at = match instead {
            _ if stops_short => tree.game_node(branch),
            Some(moves) => tree.play_line(tree.parent(at).unwrap_or_default(), moves),
            None => at,
        };
        if is_bare && is_board {
            // A board has no game to send but the line that is on it.
            let game = payload::bare(&tree.line_as_game(at));
            let (ply, plies) = (tree.node(at).ply, game.plies());
            return Link { game, place: Place::at(ply.min(Ply(plies))), stops_short: ply > Ply(plies) };
        }
        let game = tree.to_game();
        // A board's first line arrives as the game.
        let theirs = Tree::of_game(&game);
        Link {
            place: Place::of(&theirs, theirs.follow(&tree.path(at)).unwrap_or_default()),
            game,
            stops_short,
        }
    }
}
