use shakmaty::{Chess, Move, Position, Role, Square};

use super::{
    after,
    exchange::{best_capture_gain, capture_gain, gain_on},
    haul, value, with_turn_passed,
};
use crate::{ply::Ply, timeline::Timeline};

/// Less than this is a trade or a pawn's worth of initiative.
const LEAST_OFFER: i32 = 2;

/// A piece that a move really gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sacrifice {
    pub role: Role,
    /// The opponent's move that accepts it.
    pub capture: Move,
    /// What the opponent nets, in pawns.
    pub offer: i32,
}

/// The largest real sacrifice made by the move at `ply`.
pub fn sacrifice(timeline: &Timeline, ply: Ply) -> Option<Sacrifice> {
    let played = timeline.move_at(ply)?;
    let (before, reached) = (timeline.position(ply), timeline.position(ply + 1));
    reached
        .capture_moves()
        .into_iter()
        .filter_map(|capture| {
            let role = capture.capture().filter(|role| *role != Role::Pawn)?;
            let offer = capture_gain(reached, capture) - haul(played);
            (offer >= LEAST_OFFER).then_some(Sacrifice { role, capture, offer })
        })
        .filter(|found| {
            let square = found.capture.to();
            let moved = square == played.to();
            let home = if moved { played.from().unwrap_or(square) } else { square };
            let just_promoted = (moved && played.is_promotion()) || promoted_last_turn(timeline, ply, home);
            let already_offered =
                ply > Ply::START && gain_on(timeline.position(ply - 1), home) >= LEAST_OFFER;
            let (given, back) =
                (haul(found.capture) - haul(played), best_capture_gain(&after(reached, found.capture)));
            // A piece for a piece is a trade, even if a pawn goes with it.
            let taken_back = back >= LEAST_OFFER && given - back < LEAST_OFFER;
            !(just_promoted
                || already_offered
                || taken_back
                || is_trapped(before, home)
                || (!moved && flees_a_fork(before, played, found.capture))
                || is_unavoidable(before, found.offer))
        })
        .max_by_key(|found| (found.offer, std::cmp::Reverse(found.capture.role())))
}

fn promoted_last_turn(timeline: &Timeline, ply: Ply, square: Square) -> bool {
    let own_last = ply.checked_sub(2).and_then(|earlier| timeline.move_at(earlier));
    own_last.is_some_and(|played| played.is_promotion() && played.to() == square)
}

/// The piece was under threat, with no square on which it would be safe.
fn is_trapped(position: &Chess, square: Square) -> bool {
    let threatened = match with_turn_passed(position) {
        Some(passed) => gain_on(&passed, square) >= LEAST_OFFER,
        None => position.board().attacks_to(square, !position.turn(), position.board().occupied()).any(),
    };
    threatened
        && position
            .legal_moves()
            .into_iter()
            .filter(|escape| escape.from() == Some(square))
            .all(|escape| capture_gain(position, escape) <= -LEAST_OFFER)
}

/// The man that can make `capture` also attacked a dearer piece, and the move quietly saves that one.
fn flees_a_fork(position: &Chess, played: Move, capture: Move) -> bool {
    let (Some(fled), Some(forker)) = (played.from(), capture.from()) else { return false };
    let attacked = position.board().attacks_from(forker);
    attacked.contains(fled)
        && attacked.contains(capture.to())
        && played.role() != Role::King
        && value(played.role()) > haul(capture)
        && !played.is_capture()
        && !after(position, played).is_check()
}

/// Every move gives up about as much, as after a fork. Checks are left out, since they only put it off.
fn is_unavoidable(position: &Chess, offer: i32) -> bool {
    let mut offers = position
        .legal_moves()
        .into_iter()
        .map(|other| (other, after(position, other)))
        .filter(|(_, reached)| !reached.is_check())
        .map(|(other, reached)| best_capture_gain(&reached) - haul(other))
        .peekable();
    offers.peek().is_some() && offers.all(|other| other >= LEAST_OFFER.max(offer - 1))
}
