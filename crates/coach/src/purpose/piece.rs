use kibitz_chess::tactics::{self, exchange::capture_gain};
use shakmaty::{Bitboard, Board, File, Move, Position, Rank, Role, Square, attacks, uci::UciMove};

use super::{Purpose, scene::Scene};
use crate::{
    geometry::{bearing_on, danger_to, is_guarded, with_turn},
    piece::Piece,
    structure::{self, distance_to_centre, passers, pawns_on, scope, undeveloped},
};

/// After this move a piece on the first rank has more likely gone back than stayed there.
const LAST_MOVE_OF_DEVELOPMENT: u32 = 22;

impl Scene<'_> {
    pub(super) fn of_piece(&self) -> Vec<Purpose> {
        let Piece { role, square } = self.piece;
        if self.is_taken() {
            return Vec::from_iter(
                [self.development(), self.seventh_rank().filter(|_| !self.played.is_capture())]
                    .into_iter()
                    .flatten(),
            );
        }
        let is_outpost = matches!(role, Role::Knight | Role::Bishop)
            && structure::is_outpost(self.new_board(), square, self.mover)
            && (role == Role::Knight || self.mover.relative_rank(square.rank()) >= Rank::Fifth)
            && !structure::is_ending(self.new_board());
        let is_central = distance_to_centre(square) == 0 && distance_to_centre(self.from) > 0;
        let reach =
            |board: &Board, square| (board.attacks_from(square) & !board.by_color(self.mover)).count();
        let is_freer = reach(self.new_board(), square) > reach(self.old(), self.from)
            && scope(self.new_board(), square)
                >= scope(self.old(), self.from) + if role == Role::Queen { 4 } else { 2 };
        let found = [
            self.development(),
            is_outpost.then_some(Purpose::Outpost(self.piece)),
            self.seventh_rank(),
            self.against_passer(),
            self.file(),
            self.line_taken(),
            self.aim_at_king(),
            self.occupation().filter(|_| !is_outpost),
            self.pressure(),
            self.support(),
            self.king_guard(),
            self.centre_control().filter(|_| self.development().is_some()),
            self.connection(),
            (is_central && !is_outpost).then_some(Purpose::Centralises(self.piece)),
            self.preparation(),
            self.tense_file().or_else(|| self.central_file()),
            self.route(),
            is_freer.then_some(if self.was_worst() {
                Purpose::ImprovesWorst(self.piece)
            } else {
                Purpose::Activates(self.piece)
            }),
            self.cover(),
        ];
        found.into_iter().flatten().collect()
    }

    /// The squares that the piece bears on, and did not from its old square.
    fn new_reach(&self) -> Bitboard {
        self.new_board().attacks_from(self.piece.square) & !self.old().attacks_from(self.from)
    }

    fn development(&self) -> Option<Purpose> {
        let Piece { role, square } = self.piece;
        let homes = if role == Role::Knight { [File::B, File::G] } else { [File::C, File::F] };
        let leaves_home = undeveloped(self.old(), self.mover).contains(self.from)
            && homes.contains(&self.from.file())
            && self.before.fullmoves().get() <= LAST_MOVE_OF_DEVELOPMENT
            && !structure::is_ending(self.old());
        let is_fianchetto = role == Role::Bishop
            && self.mover.relative_rank(square.rank()) == Rank::Second
            && matches!(square.file(), File::B | File::G);
        leaves_home.then_some(if is_fianchetto { Purpose::Fianchetto } else { Purpose::Develops(role) })
    }

    pub(super) fn centre_control(&self) -> Option<Purpose> {
        let squares = self.new_reach() & Bitboard::CENTER & !self.new_board().occupied();
        let deepest = squares.into_iter().max_by_key(|square| self.mover.relative_rank(square.rank()));
        deepest.filter(|_| !structure::is_ending(self.old())).map(Purpose::ControlsCentre)
    }

    fn seventh_rank(&self) -> Option<Purpose> {
        let rank = |square: Square| self.mover.relative_rank(square.rank());
        let has_work =
            (self.after.us() & self.new_board().pawns()).into_iter().any(|pawn| rank(pawn) == Rank::Seventh)
                || self.new_board().king_of(!self.mover).is_some_and(|king| rank(king) == Rank::Eighth);
        let arrives = rank(self.piece.square) == Rank::Seventh && rank(self.from) != Rank::Seventh;
        let Piece { role, .. } = self.piece;
        (matches!(role, Role::Rook | Role::Queen) && arrives && has_work)
            .then_some(Purpose::SeventhRank(role))
    }

    fn against_passer(&self) -> Option<Purpose> {
        let Piece { role, square } = self.piece;
        let (theirs, ours) = (passers(self.new_board(), !self.mover), passers(self.new_board(), self.mover));
        let blocked = theirs.into_iter().find(|pawn| structure::forward(*pawn, !self.mover) == Some(square));
        let is_behind = |pawn: &Square| {
            let color = if ours.contains(*pawn) { self.mover } else { !self.mover };
            role == Role::Rook
                && self.from.file() != square.file()
                && structure::path(square, color).contains(*pawn)
        };
        let followed = ((theirs | ours) & self.new_board().attacks_from(square)).into_iter().find(is_behind);
        let behind = followed.filter(|_| self.new_board().queens().is_empty());
        (blocked.map(|pawn| Purpose::Blockades(Piece::pawn(pawn))))
            .or(behind.map(|pawn| Purpose::RookBehind(Piece::pawn(pawn))))
    }

    fn file(&self) -> Option<Purpose> {
        let (board, file) = (self.new_board(), self.piece.square.file());
        let is_at_home = self.mover.relative_rank(self.piece.square.rank()) <= Rank::Fourth;
        let arrives = self.piece.role == Role::Rook && self.from.file() != file && is_at_home;
        if !arrives || pawns_on(board, self.mover, file).any() || board.pawns().count() < 6 {
            return None;
        }
        let partners = board.attacks_from(self.piece.square) & board.by_piece(self.mover.rook());
        Some(match pawns_on(board, !self.mover, file) {
            _ if partners.intersects(Bitboard::from_file(file)) => Purpose::Doubles(file),
            pawns if pawns.is_empty() => Purpose::OpenFile(Role::Rook, file),
            _ => Purpose::HalfOpenFile(Role::Rook, file),
        })
    }

    /// An open file for the queen, or a long diagonal with no pawn on it for a bishop.
    fn line_taken(&self) -> Option<Purpose> {
        let (board, Piece { role, square }) = (self.new_board(), self.piece);
        let is_open =
            !board.pawns().intersects(Bitboard::from_file(square.file())) && board.pawns().count() >= 8;
        let is_long = |target: Square| target.distance(square) >= 5;
        match role {
            Role::Queen
                if is_open
                    && self.from.file() != square.file()
                    && (board.attacks_from(square) & Bitboard::from_file(square.file())).count() >= 5 =>
            {
                Some(Purpose::QueenFile(square.file()))
            }
            Role::Bishop
                if self.new_reach().into_iter().any(is_long)
                    && self.development().is_none()
                    && !structure::is_ending(board) =>
            {
                Some(Purpose::Diagonal(self.piece))
            }
            _ => None,
        }
    }

    /// A square in the enemy's half that no pawn can ever attack.
    fn occupation(&self) -> Option<Purpose> {
        let rank = |square: Square| self.mover.relative_rank(square.rank());
        let arrives = (Rank::Fifth..=Rank::Sixth).contains(&rank(self.piece.square))
            && !self.played.is_capture()
            && !self.after.is_check();
        (arrives
            && structure::is_hole(self.new_board(), self.piece.square, self.mover)
            && self.new_board().pawns().count() >= 8)
            .then_some(Purpose::Occupies(self.piece))
    }

    fn was_worst(&self) -> bool {
        let others = (self.before.us() & !self.old().pawns() & !self.old().kings()).without(self.from);
        others.more_than_one()
            && others.into_iter().all(|other| scope(self.old(), other) > scope(self.old(), self.from))
    }

    fn tense_file(&self) -> Option<Purpose> {
        let (board, square) = (self.new_board(), self.piece.square);
        let tense = pawns_on(board, self.mover, square.file()) & structure::pawn_attacks(board, !self.mover);
        let arrives = self.piece.role == Role::Rook && self.from.file() != square.file();
        (arrives
            && tense.intersects(structure::path(square, self.mover))
            && !pawns_on(board, self.mover, square.file()).more_than_one())
        .then_some(Purpose::TenseFile(square.file()))
    }

    fn central_file(&self) -> Option<Purpose> {
        let is_central = |square: Square| matches!(square.file(), File::D | File::E);
        let arrives = is_central(self.piece.square) && !is_central(self.from) && self.file().is_none();
        (self.piece.role == Role::Rook && arrives && !structure::is_ending(self.old()))
            .then_some(Purpose::CentralFile(self.piece.square.file()))
    }

    fn connection(&self) -> Option<Purpose> {
        let are_connected = |board: &Board| {
            let rooks = board.by_piece(self.mover.rook()) & Bitboard::from_rank(self.mover.backrank());
            rooks.into_iter().any(|rook| board.attacks_from(rook).intersects(rooks))
        };
        (self.piece.role != Role::Rook && are_connected(self.new_board()) && !are_connected(self.old()))
            .then_some(Purpose::ConnectsRooks)
    }

    fn aim_at_king(&self) -> Option<Purpose> {
        let zone = attacks::king_attacks(self.new_board().king_of(!self.mover)?);
        let (old, new) = (
            self.old().attacks_from(self.from) & zone,
            self.new_board().attacks_from(self.piece.square) & zone,
        );
        let attackers = |square: &Square| bearing_on(self.after, *square, self.mover).count();
        let square = (new & !old).into_iter().max_by_key(attackers)?;
        let is_attack = structure::has_queen(self.new_board(), self.mover) && !self.after.is_check();
        // A lone piece is no attack, except on the pawn that only an uncastled king guards.
        let is_weak = square.file() == File::F && self.development().is_some();
        (is_attack && new.count() > old.count() && (attackers(&square) >= 2 || is_weak))
            .then_some(Purpose::AimsAtKing(self.piece.role, square))
    }

    fn king_guard(&self) -> Option<Purpose> {
        let zone = attacks::king_attacks(self.new_board().king_of(self.mover)?);
        let is_attacked = |square: &Square| {
            let attackers = bearing_on(self.after, *square, !self.mover).count();
            attackers > 0 && attackers >= bearing_on(self.before, *square, self.mover).count()
        };
        let square = (self.new_reach() & zone).without(self.from).into_iter().find(is_attacked)?;
        let is_needed = structure::has_queen(self.new_board(), !self.mover) && self.support().is_none();
        is_needed.then_some(Purpose::GuardsKing(self.piece.role, square))
    }

    /// One more attacker on something that has few guards to spare.
    fn pressure(&self) -> Option<Purpose> {
        let is_tense = |square: &Square| {
            let attackers = bearing_on(self.after, *square, self.mover).count();
            let is_solid = structure::pawn_attacks(self.new_board(), !self.mover).contains(*square)
                && !structure::pawn_attacks(self.new_board(), self.mover).contains(*square);
            attackers >= bearing_on(self.after, *square, !self.mover).count()
                && !is_solid
                && danger_to(self.after, *square) == 0
        };
        let pieces =
            (self.new_reach() & self.after.us() & !self.new_board().kings()).into_iter().filter(is_tense);
        let is_fit = |piece: &Piece| piece.role != self.piece.role;
        let mut pieces =
            pieces.filter_map(|square| Piece::at(self.after, square)).filter(is_fit).collect::<Vec<_>>();
        pieces.sort_by_key(|piece| distance_to_centre(piece.square));
        pieces.first().copied().map(Purpose::Presses)
    }

    pub(super) fn support(&self) -> Option<Purpose> {
        let is_contested = |square: &Square| {
            let attackers = bearing_on(self.after, *square, !self.mover).count();
            attackers > usize::from(distance_to_centre(*square) > 1)
                && (self.piece.role == Role::Pawn
                    || attackers >= bearing_on(self.before, *square, self.mover).count())
                && danger_to(self.after, *square) == 0
        };
        let own =
            (self.new_reach() & self.after.them() & !self.new_board().kings() & !self.new_board().queens())
                .into_iter();
        let square = own.filter(is_contested).min_by_key(|square| distance_to_centre(*square))?;
        Some(Purpose::Supports(Piece::at(self.after, square)?))
    }

    pub(super) fn cover(&self) -> Option<Purpose> {
        let own =
            self.new_reach() & self.after.them() & !self.new_board().kings() & !self.new_board().queens();
        // Nothing is gained by guarding what the other side cannot get at.
        let can_be_attacked = |square: Square| {
            let hits = |reply: &Move| {
                tactics::after(self.after, *reply).board().attacks_from(reply.to()).contains(square)
                    && capture_gain(self.after, *reply) >= 0
            };
            self.after.legal_moves().iter().any(hits)
        };
        let square =
            own.into_iter().find(|square| !is_guarded(self.before, *square) && can_be_attacked(*square))?;
        Some(Purpose::Covers(Piece::at(self.after, square).filter(|_| self.support().is_none())?))
    }

    fn route(&self) -> Option<Purpose> {
        let next =
            self.later(2).filter(|next| next.from() == Some(self.piece.square) && !next.is_capture())?;
        let is_chased = danger_to(self.play.before(self.index + 2), self.piece.square) > 0;
        let is_new = !self.old().attacks_from(self.from).with(self.from).contains(next.to());
        (is_new && !is_chased).then_some(Purpose::HeadsFor(self.piece.role, next.to()))
    }

    /// Castling, a pawn's advance or a piece's way that the move makes possible, and that the engine then plays.
    pub(super) fn preparation(&self) -> Option<Purpose> {
        let passed = with_turn(self.after, self.mover)?;
        [2, 4].into_iter().filter_map(|plies| self.later(plies)).find_map(|next| {
            let is_sound = |position: &shakmaty::Chess| {
                position.is_legal(next) && (next.is_castle() || capture_gain(position, next) >= 0)
            };
            let is_other = next.from() != Some(self.piece.square) && !next.is_capture();
            let is_telling = next.is_castle()
                || next.role() != Role::King && (next.role() == Role::Bishop || next.to() != self.from);
            (is_other && is_telling && is_sound(&passed) && !is_sound(self.before) && !self.before.is_check())
                .then_some(Purpose::Prepares(UciMove::from_chess960(next)))
        })
    }
}
