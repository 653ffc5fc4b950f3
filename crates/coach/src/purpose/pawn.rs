use kibitz_chess::tactics::exchange::capture_gain;
use shakmaty::{Bitboard, File, Position, Rank, Role, Square, attacks};

use super::{Purpose, scene::Scene};
use crate::{
    piece::Piece,
    structure::{self, has_queen, passers, pawn_attacks, scope, sheltered_king, undeveloped},
};

impl Scene<'_> {
    pub(super) fn of_pawn(&self) -> Vec<Purpose> {
        let square = self.piece.square;
        let is_passed = passers(self.new_board(), self.mover).contains(square);
        if self.played.is_capture() {
            return Vec::from_iter(self.frees().filter(|_| !self.is_taken()));
        }
        let is_central = Bitboard::CENTER.contains(square) && !Bitboard::CENTER.contains(self.from);
        let is_middlegame = !structure::is_ending(self.old());
        let found = [
            (is_passed && passers(self.old(), self.mover).contains(self.from))
                .then_some(Purpose::PushesPasser(square)),
            self.challenge(),
            (is_central && is_middlegame && !is_passed).then_some(Purpose::TakesCentre(square)),
            self.bypass(),
            self.support(),
            self.frees(),
            self.keeps_out(),
            self.centre_control().filter(|_| !is_central),
            self.storm(),
            self.luft(),
            self.preparation().filter(|_| self.frees().is_none()),
            self.chain(),
            (self.mover.relative_rank(square.rank()) >= Rank::Fourth
                && !is_passed
                && !is_central
                && !structure::is_pawn_ending(self.old()))
            .then_some(Purpose::GainsSpace(square)),
        ];
        found.into_iter().flatten().collect()
    }

    fn pawn_reach(&self, square: Square) -> Bitboard {
        attacks::pawn_attacks(self.mover, square)
    }

    fn enemy_pawns(&self) -> Bitboard {
        self.new_board().by_piece((!self.mover).pawn())
    }

    fn challenge(&self) -> Option<Purpose> {
        let met = (self.pawn_reach(self.piece.square) & self.enemy_pawns()).into_iter();
        let pawn = met.min_by_key(|pawn| structure::distance_to_centre(*pawn))?;
        let ward = (attacks::pawn_attacks(!self.mover, pawn) & self.after.us())
            .into_iter()
            .find_map(|ward| Piece::at(self.after, ward));
        Some(ward.map_or(Purpose::Challenges(Piece::pawn(pawn)), |ward| {
            Purpose::Undermines(Piece::pawn(pawn), ward)
        }))
    }

    fn bypass(&self) -> Option<Purpose> {
        let left = (self.pawn_reach(self.from) & self.enemy_pawns()).first();
        left.filter(|_| self.challenge().is_none()).map(|pawn| Purpose::Bypasses(Piece::pawn(pawn)))
    }

    /// A bishop that was hardly in the game gets a diagonal, or a square on the long one.
    fn frees(&self) -> Option<Purpose> {
        let bishops = self.new_board().by_piece(self.mover.bishop()).into_iter();
        let is_freed = |bishop: &Square| {
            let (old, new) = (scope(self.old(), *bishop), scope(self.new_board(), *bishop));
            let is_at_home = undeveloped(self.old(), self.mover).contains(*bishop);
            new >= old + 3 && old <= 3 || is_at_home && old <= 1 && new >= old + 2
        };
        bishops.into_iter().find(is_freed).map(|square| Purpose::Frees(Piece { role: Role::Bishop, square }))
    }

    /// An enemy knight or bishop was about to come into the mover's half.
    fn keeps_out(&self) -> Option<Purpose> {
        let barred = self.pawn_reach(self.piece.square)
            & !pawn_attacks(self.old(), self.mover)
            & !self.new_board().occupied();
        let minors = (self.new_board().knights() | self.new_board().bishops()) & self.after.us();
        barred.into_iter().filter(|square| self.mover.relative_rank(square.rank()) <= Rank::Fourth).find_map(
            |square| {
                let visitor = (self.old().attacks_to(
                    square,
                    !self.mover,
                    self.old().occupied().with(self.piece.square),
                ) & minors)
                    .first()?;
                let visit = shakmaty::uci::UciMove::Normal { from: visitor, to: square, promotion: None };
                let passed = kibitz_chess::tactics::with_turn_passed(self.before)?;
                let was_safe = capture_gain(&passed, visit.to_move(&passed).ok()?) >= 0;
                was_safe.then_some(Purpose::KeepsOut(Piece::at(self.after, visitor)?, square))
            },
        )
    }

    fn storm(&self) -> Option<Purpose> {
        let (king, square) = (sheltered_king(self.new_board(), !self.mover)?, self.piece.square);
        let own_king = self.new_board().king_of(self.mover)?;
        let rank = self.mover.relative_rank(square.rank());
        let is_under_way =
            rank >= Rank::Fifth || rank == Rank::Fourth && own_king.file().distance(king.file()) >= 2;
        (king.file().distance(square.file()) <= 1 && is_under_way && has_queen(self.new_board(), self.mover))
            .then_some(Purpose::Storms(square))
    }

    fn luft(&self) -> Option<Purpose> {
        let king =
            sheltered_king(self.old(), self.mover).filter(|king| king.rank() == self.mover.backrank())?;
        let exits = attacks::king_attacks(king) & !Bitboard::from_rank(king.rank());
        let was_shut = (exits & !self.old().by_piece(self.mover.pawn())).is_empty();
        let is_free =
            self.new_board().attacks_to(self.from, !self.mover, self.new_board().occupied()).is_empty();
        let is_needed = self.new_board().rooks_and_queens().intersects(self.after.us());
        (exits.contains(self.from) && was_shut && is_free && is_needed).then_some(Purpose::Luft(self.from))
    }

    fn chain(&self) -> Option<Purpose> {
        let own = self.new_board().by_piece(self.mover.pawn()) & !pawn_attacks(self.old(), self.mover);
        let guarded = (self.pawn_reach(self.piece.square) & own).first().filter(|_| self.support().is_none());
        guarded
            .filter(|pawn| !matches!(pawn.file(), File::A | File::H) || self.from.file() != pawn.file())
            .map(|pawn| Purpose::Chains(Piece::pawn(pawn)))
    }
}
