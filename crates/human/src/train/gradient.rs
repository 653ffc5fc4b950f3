//! The policy's backward pass.

use crate::{
    matrix::{Matrix, active, add_scaled, dot},
    policy_net::{COARSE, CONTEXT, FINE, JUDGE, Layers, Pass, PolicyNet, Unit},
};

/// The coarse stage is also trained on its own, since it picks the moves for the fine one.
const COARSE_LOSS_WEIGHT: f32 = 0.3;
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
    pub coarse: Sparse<COARSE>,
    pub fine: Sparse<FINE>,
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
        Gradient { context: Sparse::new(), coarse: Sparse::new(), fine: Sparse::new(), layers: Layers::new() }
    }

    /// Adds the gradient of the log loss of the move at index `played`.
    pub fn add(&mut self, policy_net: &PolicyNet, pass: &Pass, played: usize) {
        let (layers, slopes) = (&policy_net.layers, &mut self.layers);
        let miss = |shares: &[f32], index: usize| shares[index] - f32::from(index == played);

        let mut pooled = Pooled::new();
        let (mut to_fine_units, mut to_rivals) = (vec![[0.0; FINE]; pass.fine_units.len()], [0.0; JUDGE]);
        for (((index, unit), judgement), to_fine) in
            pass.fine_units.iter().zip(&pass.judgements).zip(&mut to_fine_units)
        {
            if let Some(miss) = pooled.charge(miss(&pass.probabilities, *index)) {
                add_scaled(&mut slopes.judge_score.0[0], judgement, miss);
                let error = masked(layers.judge_score.0[0].map(|weight| weight * miss), judgement);
                add_scaled(&mut to_rivals, &error, 1.0);
                through(&layers.judge, &mut slopes.judge, &unit.output, &error, to_fine);
            }
        }
        let mut to_strongest = [0.0; FINE];
        through(
            &layers.judge_rivals,
            &mut slopes.judge_rivals,
            &pass.strongest_fine,
            &to_rivals,
            &mut to_strongest,
        );

        let (mut to_coarse_units, mut to_fine_context) =
            (vec![[0.0; COARSE]; pass.moves.len()], ([0.0; FINE], [0.0; FINE]));
        for ((index, unit), mut error) in pass.fine_units.iter().zip(to_fine_units) {
            for at in 0..FINE {
                error[at] += if unit.output[at] == pass.strongest_fine[at] { to_strongest[at] } else { 0.0 };
            }
            through(
                &layers.fine_own,
                &mut slopes.fine_own,
                &pass.coarse_units[*index].output,
                &error,
                &mut to_coarse_units[*index],
            );
            self.fine.push(
                &pass.rows[2].rows[unit.rows.clone()],
                ungate(unit, &pass.fine_gate, &error, &mut to_fine_context),
            );
        }
        let mut to_mean = [0.0; COARSE];
        through(
            &layers.fine_rivals,
            &mut slopes.fine_rivals,
            &pass.mean_coarse,
            &to_fine_context.1,
            &mut to_mean,
        );

        let mut pooled = Pooled::new();
        let mut to_coarse_context = ([0.0; COARSE], [0.0; COARSE]);
        for (index, (unit, mut error)) in pass.coarse_units.iter().zip(to_coarse_units).enumerate() {
            let miss =
                miss(&pass.probabilities, index) + COARSE_LOSS_WEIGHT * miss(&pass.coarse_shares, index);
            if let Some(miss) = pooled.charge(miss) {
                add_scaled(&mut slopes.coarse_score.0[0], &unit.output, miss);
                add_scaled(&mut error, &layers.coarse_score.0[0], miss);
                add_scaled(&mut error, &to_mean, pass.coarse_shares[index]);
                let to_rows =
                    ungate(unit, &pass.coarse_gate, &masked(error, &unit.output), &mut to_coarse_context);
                self.coarse.push(&pass.rows[1].rows[unit.rows.clone()], to_rows);
            }
        }

        let mut to_context = [0.0; CONTEXT];
        through(
            &layers.coarse_gate,
            &mut slopes.coarse_gate,
            &pass.context,
            &to_coarse_context.0,
            &mut to_context,
        );
        through(
            &layers.coarse_bias,
            &mut slopes.coarse_bias,
            &pass.context,
            &to_coarse_context.1,
            &mut to_context,
        );
        through(&layers.fine_gate, &mut slopes.fine_gate, &pass.context, &to_fine_context.0, &mut to_context);
        through(&layers.fine_bias, &mut slopes.fine_bias, &pass.context, &to_fine_context.1, &mut to_context);
        self.context.push(&pass.rows[0].rows, to_context);
    }
}
