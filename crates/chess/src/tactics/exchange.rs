//! Counting material, in pawns. Exchanges use legal moves only, so pins and checks are respected.

use shakmaty::{Chess, Move, Position, Role, Square};

use super::{after, haul};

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
