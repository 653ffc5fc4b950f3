use anyhow::{Context, Result, ensure};
use kibitz_coach::piece::Piece;
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

use super::board::{Walk, after, attackers, battery, stands};

/// A move, played or only proposed, with what the engine knows about it.
pub struct Act<'a> {
    pub before: &'a Chess,
    pub after: Chess,
    pub played: Move,
    pub side: Color,
    /// The move that led to `before`.
    pub last: Option<Move>,
    /// It starts with `played`.
    pub line: Option<EngineLine>,
    /// The engine's lines after a pass, in place of the move and in reply to it.
    pub threat_before: Option<&'a EngineLine>,
    pub threat_after: Option<&'a EngineLine>,
}

impl<'a> Act<'a> {
    pub fn new(before: &'a Chess, played: Move, last: Option<Move>) -> Act<'a> {
        let (after, side) = (after(before, played), before.turn());
        Act { before, after, played, side, last, line: None, threat_before: None, threat_after: None }
    }

    pub fn boards(&self) -> (&Board, &Board) {
        (self.before.board(), self.after.board())
    }

    /// Where the piece comes from and goes to. In castling it is the rook that can newly do something.
    pub fn path(&self) -> Result<(Square, Square)> {
        Ok(match self.played.castling_side() {
            Some(wing) => (self.played.to(), wing.rook_to(self.side)),
            None => (self.played.from().context("the piece comes from nowhere")?, self.played.to()),
        })
    }

    pub fn is_by(&self, role: Role) -> Result<()> {
        let moved = self.after.board().role_at(self.path()?.1);
        ensure!(moved == Some(role) || self.played.role() == role, "no {role:?} moves");
        Ok(())
    }

    pub fn friend(&self, piece: Piece) -> Result<Square> {
        stands(self.after.board(), self.side, piece)
    }

    pub fn enemy(&self, piece: Piece) -> Result<Square> {
        stands(self.after.board(), !self.side, piece)
    }

    pub fn walk(&self) -> Result<Walk> {
        Walk::new(self.before, &self.line.as_ref().context("no search backs it")?.moves)
    }

    /// Whether more of the mover's pieces bear on `square` than did.
    pub fn adds_to(&self, square: Square) -> bool {
        let (old, new) = self.boards();
        let more = |count: fn(&Board, Square, Color) -> Bitboard| {
            count(new, square, self.side).count() > count(old, square, self.side).count()
        };
        more(attackers) || more(battery)
    }
}
