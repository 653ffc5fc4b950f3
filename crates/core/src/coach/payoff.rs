//! What a line comes to: a mate, a draw, or material that stays won.

use shakmaty::{Board, Color, Position, Role};

use super::{Payoff, play::Play};
use crate::{score::Ending, timeline::position_key};

/// Longer than this, a line explains nothing to a player.
const LONGEST_CITED: usize = 13;
const LONGEST_FOR_A_PAWN: usize = 10;
/// A pawn's march is easy to follow, however long.
const LONGEST_TO_PROMOTE: usize = 20;
/// A gain must last this long, as far as the line goes.
const PLIES_TO_LAST: usize = 6;
/// The engine scores a forced draw as all but zero.
const DRAWN: std::ops::Range<f64> = 48.0..52.0;

/// What `play` gets its winner that `otherwise` would not, and how many of its moves that takes.
pub(super) fn find(play: &Play, otherwise: &Play) -> Option<(Payoff, usize)> {
    let new_mate = mate(play).filter(|_| otherwise.score.mate_for(play.winner).is_none());
    let saving_draw = draw(play).filter(|_| otherwise.score.win_chance(play.winner).percent() < DRAWN.start);
    // The other line's gain must not fade either, or it would hide a real difference.
    let anyway = || lasting_gain(otherwise, 0).map_or(0, |plies| otherwise.gain(plies)).max(0);
    new_mate.or(saving_draw).or_else(|| material(play, 0, anyway() + 1))
}

/// A sacrifice has to be paid back in full, after the move and its capture.
pub(super) fn of_sacrifice(play: &Play) -> Option<(Payoff, usize)> {
    mate(play).or_else(|| draw(play)).or_else(|| material(play, 3, 0))
}

fn mate(play: &Play) -> Option<(Payoff, usize)> {
    let is_forced = play.score.mate_for(play.winner).is_some();
    (is_forced && play.ending() == Some(Ending::Checkmate { winner: play.winner }))
        .then(|| (Payoff::Mate(play.len().saturating_sub(play.first).div_ceil(2)), play.len()))
}

fn draw(play: &Play) -> Option<(Payoff, usize)> {
    DRAWN.contains(&play.score.win_chance(play.winner).percent()).then_some(())?;
    let payoff = match play.ending().filter(|_| play.len() <= LONGEST_CITED) {
        Some(Ending::Stalemate) => Payoff::Stalemate,
        Some(Ending::DeadMaterial) => Payoff::DeadMaterial,
        Some(Ending::Repetition) if play.len() <= 2 => Payoff::Repetition,
        _ => return perpetual_check(play).map(|plies| (Payoff::PerpetualCheck, plies)),
    };
    Some((payoff, play.len()))
}

/// The winner checks with every move, after one quiet one at most, until a position comes round again.
fn perpetual_check(play: &Play) -> Option<usize> {
    let checks = |index: &usize| play.before(index + 1).is_check();
    let own = (play.first..play.len()).step_by(2);
    let start = own.clone().take(2).find(checks)?;
    let last = own.skip_while(|index| *index < start).take_while(checks).last()?;
    let key = |plies| position_key(play.before(plies));
    (start + 4..=(last + 2).min(play.len()))
        .find(|&plies| (start..plies).any(|earlier| key(earlier) == key(plies)))
}

/// The earliest settled point, from `least_plies` on, at which the winner has the most that it keeps.
fn lasting_gain(play: &Play, least_plies: usize) -> Option<usize> {
    let settled: Vec<usize> =
        (least_plies.max(1)..=play.len()).filter(|&plies| play.is_settled(plies)).collect();
    let kept = |plies: usize| {
        settled
            .iter()
            .filter(|&&later| (plies..=plies + PLIES_TO_LAST).contains(&later))
            .map(|&later| play.gain(later))
            .min()
    };
    let is_in_reach = |plies: usize| match play.gain(plies) {
        _ if play
            .moves()
            .iter()
            .take(plies)
            .skip(play.first)
            .step_by(2)
            .any(|played| played.is_promotion()) =>
        {
            plies <= LONGEST_TO_PROMOTE
        }
        ..=1 => plies <= LONGEST_FOR_A_PAWN,
        _ => plies <= LONGEST_CITED,
    };
    // A pawn given back out of a piece does not undo the claim.
    let holds = |plies: usize| kept(plies) >= Some(play.gain(plies) - i32::from(play.gain(plies) >= 3));
    let candidates: Vec<usize> =
        settled.iter().copied().filter(|&plies| is_in_reach(plies) && holds(plies)).collect();
    let most = candidates.iter().map(|&plies| play.gain(plies)).max()?;
    // What is won at once says more than what is picked up afterwards.
    candidates.into_iter().find(|&plies| play.gain(plies) >= most.min((most - 1).clamp(1, 3)))
}

fn material(play: &Play, least_plies: usize, least_gain: i32) -> Option<(Payoff, usize)> {
    let settled = lasting_gain(play, least_plies).filter(|&plies| play.gain(plies) >= least_gain)?;
    let (start, end) = (play.before(0).board(), play.before(settled).board());
    let change = |role: Role, color: Color| count(end, role, color) - count(start, role, color);
    let has_promoted = play
        .moves()
        .iter()
        .take(settled)
        .skip(play.first)
        .step_by(2)
        .any(|played| played.promotion().is_some_and(|role| change(role, play.winner) > 0));
    if has_promoted {
        return Some((Payoff::Promotion(play.gain(settled)), settled));
    }
    let (mut won, mut given) = (Vec::new(), Vec::new());
    for role in Role::ALL.into_iter().rev() {
        let net = change(role, play.winner) - change(role, !play.winner);
        if net > 0 { &mut won } else { &mut given }.extend(vec![role; net.unsigned_abs() as usize]);
    }
    let minor = |roles: &[Role]| roles.iter().rposition(|role| matches!(role, Role::Knight | Role::Bishop));
    while let Some((ours, theirs)) = minor(&won).zip(minor(&given)) {
        won.remove(ours);
        given.remove(theirs);
    }
    Some((Payoff::Material { won, given }, settled))
}

fn count(board: &Board, role: Role, color: Color) -> i32 {
    board.by_piece(role.of(color)).count() as i32
}
