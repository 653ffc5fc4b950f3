use shakmaty::{Bitboard, CastlingSide, File, Position, Rank, Role, Square};

use super::{Purpose, scene::Scene};
use crate::{
    piece::Piece,
    structure::{self, distance_to_centre, is_in_square, passers},
};

impl Scene<'_> {
    pub(super) fn of_king(&self) -> Vec<Purpose> {
        match self.played.castling_side() {
            Some(CastlingSide::KingSide) => return vec![Purpose::CastlesShort],
            Some(CastlingSide::QueenSide) => return vec![Purpose::CastlesLong],
            None => {}
        }
        let square = self.piece.square;
        let is_quiet = self.old().queens().is_empty()
            && !self.before.castles().has_color(self.mover)
            && self.before.fullmoves().get() > 15;
        let found = if structure::is_ending(self.old()) || is_quiet {
            let steps = |square: Square| {
                let straight = |centre: Square| {
                    centre.file().distance(square.file()) + centre.rank().distance(square.rank())
                };
                Bitboard::CENTER.into_iter().map(straight).min()
            };
            let is_nearer = distance_to_centre(square) < distance_to_centre(self.from)
                && steps(square) < steps(self.from);
            let approach = self.approach();
            let centre = is_nearer.then_some(Purpose::KingToCentre(square));
            let is_urgent =
                matches!(approach, Some(Purpose::KingToPawn(pawn)) if pawn.square.distance(square) <= 2);
            let direction = if is_urgent { approach.or(centre) } else { centre.or(approach) };
            [
                self.catch(),
                self.opposition(),
                self.support(),
                direction.or_else(|| self.walk()),
                self.preparation(),
                self.cover(),
            ]
        } else {
            let edge = |square: Square| square.file().distance(File::A).min(square.file().distance(File::H));
            let hides = edge(square) < edge(self.from)
                && structure::sheltered_king(self.new_board(), self.mover).is_some();
            [
                self.support(),
                hides.then_some(Purpose::KingToSafety(square)),
                self.preparation(),
                self.walk(),
                self.cover(),
                None,
            ]
        };
        found.into_iter().flatten().collect()
    }

    /// In the engine's line the king goes on by itself, and ends two steps away or more.
    fn walk(&self) -> Option<Purpose> {
        let steps = [2, 4, 6].into_iter().filter(|plies| !self.play.before(self.index + plies).is_check());
        let goal = steps.filter_map(|plies| self.later(plies)).find(|next| next.role() == Role::King)?;
        let goes_on =
            goal.from() == Some(self.piece.square) && !goal.is_capture() && goal.to().distance(self.from) > 1;
        goes_on.then_some(Purpose::HeadsFor(Role::King, goal.to()))
    }

    fn opposition(&self) -> Option<Purpose> {
        let (own, other) = (self.piece.square, self.new_board().king_of(!self.mover)?);
        let faces = own.distance(other) == 2 && (own.file() == other.file() || own.rank() == other.rank());
        (faces && structure::is_pawn_ending(self.new_board())).then_some(Purpose::Opposition)
    }

    fn catch(&self) -> Option<Purpose> {
        let enemy = !self.mover;
        let is_caught = |pawn: &Square| {
            is_in_square(self.new_board(), *pawn, enemy, enemy)
                && !is_in_square(self.old(), *pawn, enemy, enemy)
        };
        let has_pieces = (self.before.us() & !self.old().pawns()).more_than_one();
        let pawn = passers(self.new_board(), enemy).into_iter().find(is_caught).filter(|_| !has_pieces)?;
        Some(Purpose::CatchesPawn(Piece::pawn(pawn)))
    }

    /// The nearest passed pawn, or else enemy pawn, if the king steps towards it.
    fn approach(&self) -> Option<Purpose> {
        let (board, square) = (self.new_board(), self.piece.square);
        let loose = board.by_piece((!self.mover).pawn()) & !structure::pawn_attacks(board, !self.mover);
        let passed = passers(board, self.mover)
            .into_iter()
            .filter(|pawn| self.mover.relative_rank(pawn.rank()) >= Rank::Fourth)
            .collect::<Bitboard>()
            | passers(board, !self.mover);
        [passed, loose.into_iter().filter(|pawn| pawn.distance(square) <= 3).collect()].into_iter().find_map(
            |pawns| {
                let pawn = pawns.into_iter().min_by_key(|pawn| pawn.distance(square))?;
                (pawn.distance(square) < pawn.distance(self.from).min(4))
                    .then_some(Purpose::KingToPawn(Piece::pawn(pawn)))
            },
        )
    }
}
