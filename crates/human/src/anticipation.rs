//! The move that a player had planned before the opponent moved. Someone who is short of time often plays it anyway, even if it has become bad.

use shakmaty::{Move, uci::UciMove};

use crate::{
    matrix::softmax,
    policy_net::PolicyNet,
    situation::{Situation, mirror},
};

/// The weight of the policy's output for the left-right mirrored position. It is low because people's kings
/// favour one side of the board.
const MIRROR_WEIGHT: f32 = 0.25;
const EXPECTED_REPLIES: usize = 3;
const LEAST_EXPECTED: f32 = 0.06;
const LEAST_SHARE: f32 = 1e-7;

/// The policy's view of one move, from several angles. Each is a probability.
#[derive(Clone, Copy, Debug)]
pub struct Impression {
    pub played: Move,
    pub direct: f32,
    pub mirrored: f32,
    pub coarse_shares: f32,
    /// The move's probability averaged over the opponent's expected moves and the one that was played.
    pub planned: f32,
    /// The same average over only the expected moves that were not played.
    pub planned_in_vain: f32,
}

#[derive(Clone, Debug)]
pub struct Anticipation {
    /// Every legal move, the likeliest first.
    pub impressions: Vec<Impression>,
    /// The probability of the opponent's last move, if there was one.
    pub last_move: Option<f32>,
}

impl Impression {
    fn logit(&self) -> f32 {
        log(self.direct) + MIRROR_WEIGHT * (log(self.mirrored) - log(self.direct))
    }
}

pub fn log(share: f32) -> f32 {
    libm::logf(share.max(LEAST_SHARE))
}

/// The probability of `played` in `view`. Moves are matched by their squares alone, as a premove is, whatever
/// they capture.
fn share(view: &[(Move, f32)], played: Move) -> Option<f32> {
    let squares = UciMove::from_chess960(played);
    view.iter().find(|(other, _)| UciMove::from_chess960(*other) == squares).map(|(_, share)| *share)
}

impl Anticipation {
    pub fn new(policy_net: &PolicyNet, situation: &Situation) -> Anticipation {
        let pass = policy_net.forward(situation);
        let mirrored = situation.mirrored().map(|mirrored| policy_net.ranked(&mirrored)).unwrap_or_default();
        let (previous, last) = (situation.previous(), situation.earlier(0));
        let replies = previous.as_ref().map(|previous| policy_net.ranked(previous)).unwrap_or_default();
        let last_move = last.and_then(|last| share(&replies, last));
        let in_vain: Vec<(f32, Vec<(Move, f32)>)> = replies
            .iter()
            .take(EXPECTED_REPLIES)
            .filter(|(reply, weight)| Some(*reply) != last && *weight >= LEAST_EXPECTED)
            .filter_map(|(reply, weight)| {
                Some((*weight, policy_net.ranked(&previous.as_ref()?.after(*reply)?)))
            })
            .collect();
        let (came, missed) =
            (last_move.unwrap_or(1.0), in_vain.iter().map(|(weight, _)| weight).sum::<f32>());
        let impression = |(index, &played): (usize, &Move)| {
            let direct = pass.probabilities[index];
            let vain: f32 =
                in_vain.iter().map(|(weight, view)| weight * share(view, played).unwrap_or(0.0)).sum();
            Impression {
                played,
                direct,
                mirrored: share(&mirrored, mirror(played)).unwrap_or(direct),
                coarse_shares: pass.outline.coarse_shares[index],
                planned: (came * direct + vain) / (came + missed).max(LEAST_SHARE),
                planned_in_vain: if missed > 0.0 { vain / missed } else { direct },
            }
        };
        let mut impressions: Vec<Impression> =
            pass.outline.moves.iter().enumerate().map(impression).collect();
        let weight = |one: &Impression| libm::expf(one.logit()) + 0.05 * one.planned;
        impressions.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        Anticipation { impressions, last_move }
    }

    /// Every move's probability before the correction, in order.
    pub fn shares(&self) -> Vec<f32> {
        softmax(&self.impressions.iter().map(Impression::logit).collect::<Vec<_>>())
    }

    /// The probability that `played` was decided on before the last move.
    pub fn planned(&self, played: Move) -> f32 {
        self.impressions.iter().find(|one| one.played == played).map_or(0.0, |one| one.planned)
    }

    /// How unexpected the last move was, as a number near 1.
    pub fn surprise(&self) -> f32 {
        self.last_move.map_or(0.0, |share| -log(share + 0.002) / 2.0 - 0.7)
    }
}
