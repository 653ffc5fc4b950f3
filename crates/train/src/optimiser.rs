use fastrand::Rng;
use kibitz_human::{
    matrix::Rows,
    policy_net::Layers,
    row::{Layer, Row},
};

use crate::gradient::Sparse;

/// Uniform noise, scaled so that a layer keeps its inputs' size times `gain`.
pub(super) fn randomise(rows: Rows, gain: f32, rng: &mut Rng) {
    let spread = gain * (6.0 / (rows.values.len() / rows.width).max(rows.width) as f32).sqrt();
    rows.values.iter_mut().for_each(|weight| *weight = spread * (2.0 * rng.f32() - 1.0));
}

/// Adam with decoupled weight decay, for small matrices.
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
    const PRIOR: f32 = 0.002;

    pub fn new(table: &[Row]) -> RowAdagrad {
        RowAdagrad(vec![RowAdagrad::PRIOR; table.len()])
    }

    /// Also clears the gradients.
    pub fn step(&mut self, table: &mut [Row], sparse: &mut Sparse, rate: f32) {
        // A sum is large beside one example's square, which would be lost in rounding if added alone.
        let (mut start, mut squares) = (0, vec![0.0; self.0.len()]);
        for (&end, &gradient) in sparse.ends.iter().zip(&sparse.gradients) {
            let square = gradient.dot(gradient) / <Row>::WIDTH as f32;
            for row in sparse.rows[start..end].iter().map(|row| *row as usize) {
                squares[row] += square;
                table[row].add_scaled(gradient, -rate / (self.0[row] + squares[row]).sqrt());
            }
            start = end;
        }
        self.0.iter_mut().zip(squares).for_each(|(sum, square)| *sum += square);
        sparse.clear();
    }
}

fn transpose(layer: &Layer) -> Layer {
    let mut transposed = Layer::zeroed();
    for (column, row) in transposed.0.iter_mut().enumerate() {
        let numbers: &mut [f32] = bytemuck::cast_slice_mut(&mut row.0);
        numbers.iter_mut().zip(&layer.0).for_each(|(number, row)| *number = row.numbers()[column]);
    }
    transposed
}

/// A copy for the backward pass, with each square layer transposed.
pub(super) fn transposed(layers: &Layers) -> Layers {
    let mut copy = layers.clone();
    copy.parts().0.into_iter().for_each(|layer| *layer = transpose(layer));
    copy
}

/// A step of Muon (Jordan and others, 2024): momentum, with its singular values evened out by a Newton-Schulz
/// iteration, so that rare directions are learnt as fast as common ones. Also clears the slope.
pub(super) fn muon(layer: &mut Layer, momentum: &mut Layer, slope: &mut Layer, rate: f32, decay: f32) {
    const KEPT: f32 = 0.95;
    const QUINTIC: [f32; 3] = [3.4445, -4.775, 2.0315];
    let scaled = |layer: &Layer, scale: f32| Layer(layer.0.iter().map(|row| *row * scale).collect());
    for (momentum, slope) in momentum.0.iter_mut().zip(&mut slope.0) {
        *momentum = *momentum * KEPT + *slope;
        slope.add_scaled(*momentum, KEPT);
    }
    let length = slope.0.iter().map(|row| row.dot(*row)).sum::<f32>().sqrt();
    let mut step = scaled(slope, 1.0 / (length + 1e-12));
    for _ in 0..5 {
        let square = Layer(transpose(&step).apply(&step.0));
        let (mut polynomial, mut next) = (scaled(&square, QUINTIC[1]), scaled(&step, QUINTIC[0]));
        scaled(&square, QUINTIC[2]).add_to(&mut polynomial.0, &square.0);
        step.add_to(&mut next.0, &polynomial.0);
        step = next;
    }
    layer.0.iter_mut().zip(step.0).for_each(|(row, step)| *row = *row * (1.0 - rate * decay) - step * rate);
    slope.0.fill(Row::ZERO);
}
