//! Counting material, in pawns. Exchanges use legal moves only, so pins and checks are respected.

use shakmaty::{Board, Chess, Color, Move, Position, Role, Square};

use crate::game::Action;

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

/// What a legal move nets once the exchange on its square has ended.
pub fn capture_gain(position: &Chess, played: Move) -> i32 {
    haul(played) - gain_on(&after(position, played), played.to())
}

/// What the side to move nets by starting an exchange on `square`, or zero if it had better not.
pub fn gain_on(position: &Chess, square: Square) -> i32 {
    // The coach asks this thousands of times a move, so only the moves of the cheapest attacker are listed.
    let board = position.board();
    let attackers = board.attacks_to(square, position.turn(), board.occupied());
    let capture_by = |role: Role| {
        let captures = position.san_candidates(role, square).into_iter().filter(|played| played.is_capture());
        captures.min_by_key(|capture| -haul(*capture))
    };
    let mut roles = Role::ALL.into_iter().filter(|role| attackers.intersects(board.by_role(*role)));
    roles.find_map(capture_by).map_or(0, |capture| capture_gain(position, capture).max(0))
}

/// The most that the side to move nets by an exchange on any square.
pub fn best_capture_gain(position: &Chess) -> i32 {
    position.capture_moves().into_iter().map(|capture| capture_gain(position, capture)).fold(0, i32::max)
}
