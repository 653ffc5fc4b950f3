//! What can be seen on the board without an engine.

pub mod exchange;
pub mod obvious;
pub mod sacrifice;

use shakmaty::{Board, Chess, Color, Move, Position, Role};

use crate::game::line::Action;

pub fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

/// How far `color` is ahead.
pub fn material_balance(board: &Board, color: Color) -> i32 {
    board
        .iter()
        .map(|(_, piece)| if piece.color == color { value(piece.role) } else { -value(piece.role) })
        .sum()
}

/// What a move captures and gains by promotion.
pub fn haul(played: Move) -> i32 {
    played.capture().map_or(0, value) + played.promotion().map_or(0, |role| value(role) - 1)
}

/// The position after a legal move.
pub fn after(position: &Chess, played: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(played);
    next
}

/// The position with the other side to move, which shows its threats. `None` in check.
pub fn with_turn_passed(position: &Chess) -> Option<Chess> {
    Action::Pass.after(position)
}
