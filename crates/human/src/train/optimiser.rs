use fastrand::Rng;

use super::gradient::Sparse;
use crate::matrix::{Matrix, Rows, add_scaled};

/// Uniform noise, scaled so that a layer keeps its inputs' size times `gain`.
pub(super) fn randomise(rows: Rows, gain: f32, rng: &mut Rng) {
    let spread = gain * (6.0 / (rows.values.len() / rows.width).max(rows.width) as f32).sqrt();
    rows.values.iter_mut().for_each(|weight| *weight = spread * (2.0 * rng.f32() - 1.0));
}

/// Adam with decoupled weight decay, for layers.
#[derive(Default)]
pub(super) struct Adam {
    /// The two running means of every weight, in the order of the matrices.
    pub means: Vec<f32>,
    pub squares: Vec<f32>,
    pub steps: i32,
}

impl Adam {
    /// Also clears the slopes.
    pub fn step<'a>(
        &mut self,
        matrices: impl IntoIterator<Item = (Rows<'a>, Rows<'a>)>,
        rate: f32,
        decay: f32,
    ) {
        const MEAN: f32 = 0.9;
        const SQUARE: f32 = 0.995;
        self.steps += 1;
        let unbiased = rate * (1.0 - SQUARE.powi(self.steps)).sqrt() / (1.0 - MEAN.powi(self.steps));
        let mut start = 0;
        for (weights, slopes) in matrices {
            let end = start + weights.values.len();
            if self.means.len() < end {
                self.means.resize(end, 0.0);
                self.squares.resize(end, 0.0);
            }
            let state = self.means[start..end].iter_mut().zip(&mut self.squares[start..end]);
            for ((weight, slope), (mean, square)) in weights.values.iter_mut().zip(slopes.values).zip(state) {
                // The tiny terms keep a dead unit's numbers out of the slow subnormal range.
                *mean = MEAN * *mean + (1.0 - MEAN) * *slope + 1e-20;
                *square = SQUARE * *square + (1.0 - SQUARE) * *slope * *slope + 1e-12;
                *weight -= unbiased * *mean / square.sqrt() + rate * decay * *weight;
                *slope = 0.0;
            }
            start = end;
        }
    }
}

/// Adagrad with one sum for each row, so that rare features learn fast and common ones settle.
pub(super) struct RowAdagrad(pub Vec<f32>);

impl RowAdagrad {
    /// As if each row had already been seen a little, so that one example cannot throw it.
    const PRIOR: f32 = 0.01;

    pub fn new<const N: usize>(table: &Matrix<N>) -> RowAdagrad {
        RowAdagrad(vec![RowAdagrad::PRIOR; table.0.len()])
    }

    pub fn step<const N: usize>(&mut self, table: &mut Matrix<N>, sparse: &Sparse<N>, rate: f32) {
        let mut start = 0;
        for (end, gradient, square) in &sparse.gradients {
            for &row in &sparse.rows[start..*end] {
                let sum = &mut self.0[row as usize];
                *sum += square;
                add_scaled(&mut table.0[row as usize], gradient, -rate / sum.sqrt());
            }
            start = *end;
        }
    }
}
