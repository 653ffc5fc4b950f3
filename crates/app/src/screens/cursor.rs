//! Where the user is on a scoresheet, and what a move made there does.

use kibitz_chess::{game::Game, ply::Ply};
use kibitz_pgn::{correction::Correction, revision::Revision, unread::Unread};
use shakmaty::{Move, uci::UciMove};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// Of the position on the board.
    pub ply: Ply,
    /// Whether a move goes in before the next one, rather than in its place.
    pub inserts: bool,
}

impl Cursor {
    pub fn at(ply: Ply) -> Cursor {
        Cursor { ply, inserts: false }
    }

    /// The move that is written next, read or unread.
    pub fn next(self, game: &Game) -> Option<String> {
        let played =
            game.moves().nth(self.ply.index()).zip(game.positions().into_iter().nth(self.ply.index()));
        let read =
            played.map(|(played, position)| shakmaty::san::SanPlus::from_move(position, played).to_string());
        read.or_else(|| Unread::of(game).moves().next().map(str::to_owned))
    }

    /// `None` if it is the game's own next move, which only steps on.
    pub fn enter(self, game: &Game, played: Move) -> Option<Revision> {
        let correction = match game.moves().nth(self.ply.index()) {
            Some(next) if next == played && !self.inserts => return None,
            _ if self.inserts || self.next(game).is_none() => Correction::Insert,
            _ => Correction::Replace,
        };
        Some(Revision::Moves(self.ply.index(), correction(UciMove::from_chess960(played))))
    }

    /// After a move has been entered into `before`, making it `after`.
    pub fn moved(self, before: &Game, after: &Game) -> Cursor {
        let is_stuck = |game: &Game| Unread::of(game).moves().next().is_some();
        // While the game still has unplayable moves, jump to the first of them.
        let ply = if is_stuck(before) && is_stuck(after) { after.end() } else { self.ply + 1 };
        // Stay in insert mode for the reply, since a scoresheet usually omits a move of each side together.
        Cursor { ply, inserts: self.inserts && is_stuck(after) && ply == self.ply + 1 }
    }
}
