//! The policy's backward pass.

use crate::{
    matrix::{Matrix, active, add_scaled, dot},
    policy::{CONTEXT, GLANCE, JUDGE, LOOK, Layers, Pass, Policy, Unit},
};

/// The glance is also trained on its own, since it picks the moves that get a look.
const GLANCE_LOSS_WEIGHT: f32 = 0.3;
/// Smaller errors are pooled and charged to one move now and then, which saves most of the work.
/// Simply dropping them would push every score up without end.
const LEAST_ERROR: f32 = 0.008;

struct Pooled(f32);

impl Pooled {
    fn new() -> Pooled {
        Pooled(LEAST_ERROR / 2.0)
    }

    fn charge(&mut self, error: f32) -> Option<f32> {
        if error.abs() >= LEAST_ERROR {
            return Some(error);
        }
        self.0 += error;
        let charged = LEAST_ERROR * (self.0 / LEAST_ERROR).floor();
        self.0 -= charged;
        (charged != 0.0).then_some(charged)
    }
}

/// Gradients for a table: each is shared by the rows that were summed.
pub(super) struct Sparse<const N: usize> {
    pub rows: Vec<u32>,
    /// With the end of its rows, and its mean square.
    pub gradients: Vec<(usize, [f32; N], f32)>,
}

impl<const N: usize> Sparse<N> {
    fn new() -> Self {
        Sparse { rows: Vec::new(), gradients: Vec::new() }
    }

    fn push(&mut self, rows: &[u32], gradient: [f32; N]) {
        self.rows.extend(rows);
        self.gradients.push((self.rows.len(), gradient, dot(&gradient, &gradient) / N as f32));
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.gradients.clear();
    }
}

pub(super) struct Gradient {
    pub context: Sparse<CONTEXT>,
    pub glance: Sparse<GLANCE>,
    pub look: Sparse<LOOK>,
    pub layers: Layers,
}

/// Adds a layer's gradient to `slope`, and that of its inputs to `back`. Inputs at zero pass nothing back.
#[inline(always)]
pub(super) fn through<const N: usize>(
    layer: &Matrix<N>,
    slope: &mut Matrix<N>,
    inputs: &[f32],
    error: &[f32; N],
    back: &mut [f32],
) {
    add_scaled(&mut slope.0[inputs.len()], error, 1.0);
    for index in active(inputs) {
        add_scaled(&mut slope.0[index], error, inputs[index]);
        back[index] += dot(&layer.0[index], error);
    }
}

fn masked<const N: usize>(mut error: [f32; N], output: &[f32; N]) -> [f32; N] {
    error
        .iter_mut()
        .zip(output)
        .for_each(|(error, output)| *error = if *output > 0.0 { *error } else { 0.0 });
    error
}

/// Splits the error of a gated unit among its bias, its gate and its rows, and returns the rows' part.
fn ungate<const N: usize>(
    unit: &Unit<N>,
    gate: &[f32; N],
    error: &[f32; N],
    (to_gate, to_bias): &mut ([f32; N], [f32; N]),
) -> [f32; N] {
    let mut to_rows = [0.0; N];
    for index in 0..N {
        to_bias[index] += error[index];
        to_gate[index] += error[index] * unit.sum[index];
        to_rows[index] = error[index] * (1.0 + gate[index]);
    }
    to_rows
}

impl Gradient {
    pub fn new() -> Gradient {
        Gradient { context: Sparse::new(), glance: Sparse::new(), look: Sparse::new(), layers: Layers::new() }
    }

    /// Adds the gradient of the log loss of the move at index `played`.
    pub fn add(&mut self, policy: &Policy, pass: &Pass, played: usize) {
        let (layers, slopes) = (&policy.layers, &mut self.layers);
        let miss = |shares: &[f32], index: usize| shares[index] - f32::from(index == played);

        let mut pooled = Pooled::new();
        let (mut to_looks, mut to_rivals) = (vec![[0.0; LOOK]; pass.looks.len()], [0.0; JUDGE]);
        for (((index, unit), judgement), to_look) in
            pass.looks.iter().zip(&pass.judgements).zip(&mut to_looks)
        {
            if let Some(miss) = pooled.charge(miss(&pass.probabilities, *index)) {
                add_scaled(&mut slopes.judge_score.0[0], judgement, miss);
                let error = masked(layers.judge_score.0[0].map(|weight| weight * miss), judgement);
                add_scaled(&mut to_rivals, &error, 1.0);
                through(&layers.judge, &mut slopes.judge, &unit.output, &error, to_look);
            }
        }
        let mut to_strongest = [0.0; LOOK];
        through(
            &layers.judge_rivals,
            &mut slopes.judge_rivals,
            &pass.strongest_look,
            &to_rivals,
            &mut to_strongest,
        );

        let (mut to_glances, mut to_look_context) =
            (vec![[0.0; GLANCE]; pass.moves.len()], ([0.0; LOOK], [0.0; LOOK]));
        for ((index, unit), mut error) in pass.looks.iter().zip(to_looks) {
            for at in 0..LOOK {
                error[at] += if unit.output[at] == pass.strongest_look[at] { to_strongest[at] } else { 0.0 };
            }
            through(
                &layers.look_own,
                &mut slopes.look_own,
                &pass.glances[*index].output,
                &error,
                &mut to_glances[*index],
            );
            self.look.push(
                &pass.rows[2].rows[unit.rows.clone()],
                ungate(unit, &pass.look_gate, &error, &mut to_look_context),
            );
        }
        let mut to_mean = [0.0; GLANCE];
        through(
            &layers.look_rivals,
            &mut slopes.look_rivals,
            &pass.mean_glance,
            &to_look_context.1,
            &mut to_mean,
        );

        let mut pooled = Pooled::new();
        let mut to_glance_context = ([0.0; GLANCE], [0.0; GLANCE]);
        for (index, (unit, mut error)) in pass.glances.iter().zip(to_glances).enumerate() {
            let miss = miss(&pass.probabilities, index) + GLANCE_LOSS_WEIGHT * miss(&pass.by_glance, index);
            if let Some(miss) = pooled.charge(miss) {
                add_scaled(&mut slopes.glance_score.0[0], &unit.output, miss);
                add_scaled(&mut error, &layers.glance_score.0[0], miss);
                add_scaled(&mut error, &to_mean, pass.by_glance[index]);
                let to_rows =
                    ungate(unit, &pass.glance_gate, &masked(error, &unit.output), &mut to_glance_context);
                self.glance.push(&pass.rows[1].rows[unit.rows.clone()], to_rows);
            }
        }

        let mut to_context = [0.0; CONTEXT];
        through(
            &layers.glance_gate,
            &mut slopes.glance_gate,
            &pass.context,
            &to_glance_context.0,
            &mut to_context,
        );
        through(
            &layers.glance_bias,
            &mut slopes.glance_bias,
            &pass.context,
            &to_glance_context.1,
            &mut to_context,
        );
        through(&layers.look_gate, &mut slopes.look_gate, &pass.context, &to_look_context.0, &mut to_context);
        through(&layers.look_bias, &mut slopes.look_bias, &pass.context, &to_look_context.1, &mut to_context);
        self.context.push(&pass.rows[0].rows, to_context);
    }
}
