use shakmaty::{Chess, Move, Position, Role};

use super::{
    after,
    exchange::{best_capture_gain, capture_gain, gain_on},
    haul, with_turn_passed,
};
use crate::{ply::Ply, timeline::Timeline};

/// The least that losing a piece costs, even when it is defended.
const PIECE_LOST: i32 = 2;

/// Whether anyone would find the move at `ply`, however much worse `second_option` is.
pub fn is_obvious(timeline: &Timeline, ply: Ply, second_option: Option<Move>) -> bool {
    let Some(played) = timeline.move_at(ply) else { return false };
    let position = timeline.position(ply);
    let previous = ply.checked_sub(1).and_then(|earlier| timeline.move_at(earlier));

    let recaptures = played.is_capture()
        && previous.is_some_and(|previous| previous.is_capture() && previous.to() == played.to())
        && capture_gain(position, played) >= 0;
    let takes_for_free = played.capture().is_some_and(|role| role != Role::Pawn)
        && capture_gain(position, played) >= PIECE_LOST;
    let had_a_real_choice = || {
        second_option
            .is_some_and(|other| best_capture_gain(&after(position, other)) - haul(other) < PIECE_LOST)
    };

    recaptures || takes_for_free || (escapes(position, played) && !had_a_real_choice())
}

fn escapes(position: &Chess, played: Move) -> bool {
    match (with_turn_passed(position), played.from()) {
        (Some(passed), Some(from)) => gain_on(&passed, from) >= PIECE_LOST,
        _ => position.is_check(),
    }
}
