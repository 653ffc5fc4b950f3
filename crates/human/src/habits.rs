//! Corrections to the policy that need no search: for premoves, and for what is near to hand.

use shakmaty::{Move, Position, Role, Square};

use crate::{
    anticipation::log,
    features::tactics::exchange,
    matrix::Committee,
    policy::{self, CIRCUMSTANCES, Policy},
};

pub const INPUTS: usize = CIRCUMSTANCES + 28;
/// The likeliest moves are corrected one by one, and the rest together.
pub const CORRECTED_MOVES: usize = 10;

pub fn correct(mut policy: Policy, habits: &Committee<INPUTS>) -> Policy {
    let shares = policy.corrected_by(habits, &options(&policy), CORRECTED_MOVES);
    policy.moves.iter_mut().zip(shares).for_each(|((_, share), corrected)| *share = corrected);
    policy.moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    policy
}

/// The log of the uncorrected probability, and the inputs: of each of the likeliest moves, then of the rest together.
pub fn options(policy: &Policy) -> Vec<(f32, [f32; INPUTS])> {
    let (situation, anticipation) = (&policy.situation, &policy.anticipation);
    let (position, shares) = (&situation.position, anticipation.shares());
    let (us, last, own) = (position.turn(), situation.earlier(0), situation.earlier(1));
    let common = |share: f32, is_rest: bool| {
        vec![
            log(share) / 2.0 + 1.0,
            share,
            f32::from(is_rest),
            anticipation.surprise(),
            f32::from(position.is_check()),
        ]
    };
    let near = |square: Square, other: Option<Square>| {
        other.map_or(0.0, |other| square.distance(other) as f32 / 2.0 - 1.5)
    };
    let ratio = |share: f32, to: f32| log(share + 0.003) - log(to + 0.003);
    let each = anticipation.impressions.iter().zip(&shares).take(CORRECTED_MOVES).map(|(one, &share)| {
        let (played, to) = (one.played, one.played.to());
        let (from, net) = (played.from().unwrap_or(to), exchange(position, played));
        let mut rest = common(share, false);
        rest.extend([
            2.0 * ratio(one.direct, one.mirrored),
            ratio(one.coarse_shares, share),
            ratio(one.planned, share),
            ratio(one.planned_in_vain, share) / 2.0,
            2.0 * one.planned.sqrt(),
            2.0 * one.planned_in_vain.sqrt(),
            // How far the hand must travel.
            near(from, own.map(Move::to)),
            near(from, Some(to)),
            near(to, last.map(Move::to)),
            near(to, position.board().king_of(!us)),
            f32::from(own.is_some_and(|own| own.to() == from)),
            f32::from(last.is_some_and(|last| last.to() == to)),
            f32::from(last.is_some_and(|last| position.board().attacks_from(last.to()).contains(from))),
            f32::from(played.is_capture()),
            f32::from(kibitz_chess::tactics::after(position, played).is_check()),
            f32::from(net < 0),
            f32::from(net > 0),
            (us.relative_rank(to.rank()) - us.relative_rank(from.rank())).signum() as f32,
        ]);
        rest.extend(
            [Role::Pawn, Role::Knight, Role::Rook, Role::Queen, Role::King]
                .map(|role| f32::from(played.role() == role)),
        );
        (log(share), policy::inputs(policy, &rest))
    });
    let others: f32 = shares.iter().skip(CORRECTED_MOVES).sum();
    let rest = (shares.len() > CORRECTED_MOVES)
        .then(|| (log(others), policy::inputs(policy, &common(others, true))));
    each.chain(rest).collect()
}
