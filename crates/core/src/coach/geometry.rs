//! Who attacks, guards and stands behind whom.

use shakmaty::{Bitboard, Chess, Color, Position, Square, attacks};

use super::Man;

/// The men of `color` that bear on `square`, pinned or not.
pub(super) fn bearing_on(position: &Chess, square: Square, color: Color) -> Bitboard {
    position.board().attacks_to(square, color, position.board().occupied())
}

pub(super) fn is_guarded(position: &Chess, square: Square) -> bool {
    position.board().color_at(square).is_some_and(|color| bearing_on(position, square, color).any())
}

/// The enemy men that the man on `square` attacks, the most valuable first.
pub(super) fn targets(position: &Chess, square: Square) -> Vec<Man> {
    let board = position.board();
    let enemies = board.color_at(square).map_or(Bitboard::EMPTY, |color| board.by_color(!color));
    let mut men: Vec<Man> = (board.attacks_from(square) & enemies)
        .into_iter()
        .filter_map(|target| Man::at(position, target))
        .collect();
    men.sort_by_key(|man| -man.rank());
    men
}

/// Whether an attack on `target` has to be answered.
pub(super) fn is_menaced(position: &Chess, attacker: Man, target: Man) -> bool {
    target.rank() > attacker.rank() || !is_guarded(position, target.square)
}

/// The enemy man that a slider would attack if `front` stepped aside.
pub(super) fn behind(position: &Chess, slider: Square, front: Square) -> Option<Man> {
    let board = position.board();
    let piece = board.piece_at(slider)?;
    let revealed =
        attacks::attacks(slider, piece, board.occupied().without(front)) & !board.attacks_from(slider);
    Man::at(position, (revealed & board.by_color(!piece.color)).first()?)
}
