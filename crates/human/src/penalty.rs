//! The loss penalty. A player avoids some blunders for reasons that the shallow search cannot see, and a stronger
//! one avoids more. The model cannot tell which, so it evens the count by penalising the losses that it does see.

use crate::{
    matrix::softmax,
    reranker::{self, Seen},
};

/// Up to this rating the model needs no such correction.
const UNPENALISED_RATING: u16 = 1200;
/// What a move that was not searched is taken to lose, in points of win chance.
const UNSEARCHED_LOSS: f32 = 10.0;
/// The loss is capped at this, since the model already predicts gross blunders at the rate that people make them.
const LARGEST_LOSS: f32 = 30.0;

/// How much of the fitted penalty applies at this rating.
pub fn lever(rating: u16) -> f32 {
    f32::from(rating.saturating_sub(UNPENALISED_RATING)) / 1000.0
}

/// `shares` are in the policy's order. `penalty` is how fast a move's weight falls with each point that it gives away.
pub fn apply(penalty: f32, shares: &[f32], seen: &[Seen]) -> Vec<f32> {
    let best = reranker::best(seen).last_chance();
    let logit = |(rank, share): (usize, &f32)| {
        let loss = seen.get(rank).map_or(UNSEARCHED_LOSS, |own| 100.0 * (best - own.last_chance()));
        libm::logf(*share) - penalty * loss.min(LARGEST_LOSS)
    };
    softmax(&shares.iter().enumerate().map(logit).collect::<Vec<_>>())
}
