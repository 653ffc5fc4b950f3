//! Errors that a decided position hides from the win chance.

use kibitz_chess::score::{Cp, Score};
use shakmaty::Color;

use crate::engine::evaluation::EngineLine;

const MATERIAL: Cp = Cp::of_pawns(3);
const MATE_ALLOWED: u16 = 5;
const MATE_PASSED_OVER: u16 = 2;

pub(super) fn is_giveaway(best: Score, played: &EngineLine, mover: Color) -> bool {
    let gives_pawns = match (best, played.score) {
        (Score::Centipawns(_), Score::Centipawns(_)) => {
            best.advantage(mover) - played.score.advantage(mover) >= MATERIAL
        }
        _ => false,
    };
    let allows_mate = (played.score.mate_for(!mover)).is_some_and(|moves| {
        moves <= MATE_ALLOWED && best.mate_for(!mover).is_none_or(|longest| moves < longest)
    });
    let passes_over_mate = (best.mate_for(mover)).is_some_and(|moves| {
        moves <= MATE_PASSED_OVER && moves_to_mate(played, mover).is_none_or(|own| own > moves)
    });
    gives_pawns || allows_mate || passes_over_mate
}

/// The move itself included. Its score leaves it out, unless the line was searched from before it.
fn moves_to_mate(played: &EngineLine, mover: Color) -> Option<u16> {
    let moves = played.score.mate_for(mover)?;
    let counts_itself = moves > 1 && played.moves.len() == 2 * usize::from(moves) - 1;
    Some(moves.saturating_add(u16::from(!counts_itself)))
}
