use kibitz_chess::{
    score::Cp,
    tactics::{
        self,
        exchange::{best_capture_gain, capture_gain},
        with_turn_passed,
    },
};
use shakmaty::{Chess, Move, Position, Role};

use crate::{geometry::mate_in_one, line_of_play::LineOfPlay, structure};

/// Whether the side to move is in zugzwang, in an ending whose line goes on with `reply` and `next`.
///
/// Nothing is threatened, yet the reply lets `next` in, and so does every other move that gives nothing away.
pub(super) fn must_give_way(position: &Chess, reply: Move, next: Move) -> bool {
    let Some(passed) = with_turn_passed(position).filter(|_| structure::is_ending(position.board())) else {
        return false;
    };
    let works = |position: &Chess| {
        let is_same = |other: &Move| {
            other.from() == next.from() && other.to() == next.to() && other.capture() == next.capture()
        };
        position.legal_moves().into_iter().find(is_same).is_some_and(|next| capture_gain(position, next) >= 0)
    };
    let gives_way = |waiting: Move| {
        let then = tactics::after(position, waiting);
        let retreats = waiting.role() == Role::King && reply.role() == Role::King;
        retreats
            || works(&then)
            || best_capture_gain(&then) > tactics::haul(waiting)
            || mate_in_one(&then).is_some()
    };
    let is_quiet = best_capture_gain(&passed) == 0
        && passed.promotion_moves().is_empty()
        && mate_in_one(&passed).is_none();

    // A bare king is simply being mated.
    is_quiet
        && position.us().more_than_one()
        && !reply.is_capture()
        && !works(&passed)
        && position.legal_moves().into_iter().all(gives_way)
}

/// Whether move `index`, the winner's, leaves the loser with no move that holds.
pub(super) fn is_zugzwang(play: &LineOfPlay, index: usize) -> bool {
    let sequel = play.get(index + 1).zip(play.get(index + 2));
    let is_quiet = play.get(index).is_some_and(|played| !played.is_capture());
    is_quiet
        && play.advantage() >= Cp(200)
        && sequel.is_some_and(|(reply, next)| must_give_way(play.before(index + 1), reply, next))
}
