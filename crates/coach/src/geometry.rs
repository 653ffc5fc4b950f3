//! Who attacks, guards and stands behind whom.

use kibitz_chess::tactics::{self, exchange};
use shakmaty::{Bitboard, Chess, Color, Move, Position, Role, Square, attacks};

use crate::piece::Piece;

/// The pieces of `color` that bear on `square`, pinned or not.
pub(super) fn bearing_on(position: &Chess, square: Square, color: Color) -> Bitboard {
    position.board().attacks_to(square, color, position.board().occupied())
}

pub(super) fn is_guarded(position: &Chess, square: Square) -> bool {
    position.board().color_at(square).is_some_and(|color| bearing_on(position, square, color).any())
}

/// The enemy pieces that the piece on `square` attacks, the most valuable first.
pub(super) fn targets(position: &Chess, square: Square) -> Vec<Piece> {
    let board = position.board();
    let enemies = board.color_at(square).map_or(Bitboard::EMPTY, |color| board.by_color(!color));
    let mut pieces: Vec<Piece> = (board.attacks_from(square) & enemies)
        .into_iter()
        .filter_map(|target| Piece::at(position, target))
        .collect();
    pieces.sort_by_key(|piece| -piece.rank());
    pieces
}

/// Whether an attack on `target` has to be answered.
pub(super) fn is_menaced(position: &Chess, attacker: Piece, target: Piece) -> bool {
    target.rank() > attacker.rank() || !is_guarded(position, target.square)
}

/// The enemy piece that a slider would attack if `front` stepped aside.
pub(super) fn behind(position: &Chess, slider: Square, front: Square) -> Option<Piece> {
    let board = position.board();
    let piece = board.piece_at(slider)?;
    let revealed =
        attacks::attacks(slider, piece, board.occupied().without(front)) & !board.attacks_from(slider);
    Piece::at(position, (revealed & board.by_color(!piece.color)).first()?)
}

/// The piece of more worth that the one on `square` shields from an enemy slider, and that slider.
pub(super) fn pin_on(position: &Chess, square: Square) -> Option<(Piece, Piece)> {
    let (pinned, color) = (Piece::at(position, square)?, position.board().color_at(square)?);
    (bearing_on(position, square, !color) & position.board().sliders())
        .into_iter()
        .filter_map(|slider| Some((behind(position, slider, square)?, Piece::at(position, slider)?)))
        .filter(|(shielded, slider)| shielded.rank() > pinned.rank() && shielded.rank() > slider.rank())
        .max_by_key(|(shielded, _)| shielded.rank())
}

/// The position with `color` to move, unless the other side is in check.
pub(super) fn with_turn(position: &Chess, color: Color) -> Option<Chess> {
    if position.turn() == color { Some(position.clone()) } else { tactics::with_turn_passed(position) }
}

/// What the enemy would net by taking the piece on `square`, if it were their move.
pub(super) fn danger_to(position: &Chess, square: Square) -> i32 {
    let enemy = position.board().color_at(square).and_then(|color| with_turn(position, !color));
    enemy.map_or(0, |position| exchange::gain_on(&position, square))
}

pub(super) fn mate_in_one(position: &Chess) -> Option<Move> {
    position.legal_moves().into_iter().find(|played| tactics::after(position, *played).is_checkmate())
}

/// Where a move leaves the piece that does its work: for castling, the rook.
pub(super) fn landing(played: Move, mover: Color) -> Square {
    played.castling_side().map_or(played.to(), |side| side.rook_to(mover))
}

/// Whether the move promotes to less than a queen, where a queen would give stalemate.
pub(super) fn avoids_stalemate(position: &Chess, played: Move) -> bool {
    let Move::Normal { role, from, capture, to, promotion: Some(chosen) } = played else { return false };
    let queening = Move::Normal { role, from, capture, to, promotion: Some(Role::Queen) };
    chosen != Role::Queen && tactics::after(position, queening).is_stalemate()
}
