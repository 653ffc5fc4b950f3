//! Fitting the small networks, each to a choice among a few things.

use fastrand::Rng;
use kibitz_human::matrix::{Matrix, SmallNet, active, add_scaled, softmax};
use wide::f32x16;

use crate::{
    optimiser::{Adam, randomise},
    tally::Tally,
};

const BATCH: usize = 64;
const RATE: f32 = 0.003;

/// The network's outputs on each row, plus that row's prior, are the logits of one choice.
pub(super) struct Example<const I: usize> {
    pub rows: Vec<(f32, [f32; I])>,
    pub answer: usize,
}

pub(super) fn assess<const I: usize, const O: usize>(net: &SmallNet<I, O>, examples: &[Example<I>]) -> Tally {
    let tally = |example: &Example<I>| {
        let logits: Vec<f32> = example
            .rows
            .iter()
            .flat_map(|(prior, inputs)| net.apply(inputs).map(|logit| logit + prior))
            .collect();
        Tally::of(&softmax(&logits), example.answer)
    };
    examples.iter().map(tally).fold(Tally::default(), Tally::plus)
}

pub(super) fn fit<const I: usize, const O: usize>(
    examples: &[Example<I>],
    epochs: usize,
    decay: f32,
    rng: &mut Rng,
) -> SmallNet<I, O> {
    let (mut net, mut slopes, mut adam) =
        (SmallNet::<I, O>::zeroed(), SmallNet::<I, O>::zeroed(), Adam::default());
    net.views().into_iter().zip([0.7, 0.7, 0.1]).for_each(|(rows, gain)| randomise(rows, gain, rng));
    let mut order: Vec<&Example<I>> = examples.iter().collect();
    let steps = (epochs * examples.len().div_ceil(BATCH)) as f32;
    for _ in 0..epochs {
        rng.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|example| add_gradient(&net, &mut slopes, example));
            let rate = RATE * (1.0 - adam.steps as f32 / steps);
            adam.step(net.views().into_iter().zip(slopes.views()), rate, decay);
        }
    }
    net
}

fn add_gradient<const I: usize, const O: usize>(
    net: &SmallNet<I, O>,
    slopes: &mut SmallNet<I, O>,
    example: &Example<I>,
) {
    let passes: Vec<_> = example.rows.iter().map(|(_, inputs)| net.layers(inputs)).collect();
    let logits: Vec<f32> = passes
        .iter()
        .zip(&example.rows)
        .flat_map(|(pass, (prior, _))| pass.2.map(|logit| logit + prior))
        .collect();
    let mut errors = softmax(&logits);
    errors[example.answer] -= 1.0;
    for (((first, second, _), (_, inputs)), error) in
        passes.iter().zip(&example.rows).zip(errors.as_chunks::<O>().0)
    {
        let (mut to_first, mut to_second) = (first.map(|_| 0.0), second.map(|_| 0.0));
        through(&net.last, &mut slopes.last, second, error, &mut to_second);
        through(&net.second, &mut slopes.second, first, &to_second, &mut to_first);
        through(&net.first, &mut slopes.first, inputs, &to_first, &mut []);
    }
}

/// Adds a layer's gradient to `slope`, and that of its inputs to `back`. Inputs at zero pass nothing back.
#[inline(always)]
fn through<const N: usize>(
    layer: &Matrix<N>,
    slope: &mut Matrix<N>,
    inputs: &[f32],
    error: &[f32; N],
    back: &mut [f32],
) {
    add_scaled(&mut slope.0[inputs.len()], error, 1.0);
    for index in active(inputs) {
        add_scaled(&mut slope.0[index], error, inputs[index]);
    }
    for index in active(&inputs[..back.len()]) {
        let ((weights, other_weights), (errors, others)) =
            (layer.0[index].as_chunks::<16>(), error.as_chunks::<16>());
        let lanes: f32x16 =
            weights.iter().zip(errors).map(|(a, b)| f32x16::from_array(*a) * f32x16::from_array(*b)).sum();
        back[index] += lanes.reduce_add() + other_weights.iter().zip(others).map(|(a, b)| a * b).sum::<f32>();
    }
}
