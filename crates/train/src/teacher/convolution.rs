//! A 3×3 convolution of the board by Winograd's method, in four tiles of 4×4 squares, for a quarter of the products.

use std::array;

use kibitz_human::row::{Layer, Row};

use super::file::Filters;

pub(super) type Channels = Row<4>;
/// By square, from a1.
pub(super) type Planes = [Channels; 64];

/// The corner of each tile, as a rank and a file.
const TILES: [(usize, usize); 4] = [(0, 0), (0, 4), (4, 0), (4, 4)];

pub(super) struct Convolution {
    /// One for each point of a 6×6 transformed tile.
    layers: Vec<Layer<4>>,
    bias: Channels,
}

pub(super) fn channels(number: impl FnMut(usize) -> f32) -> Channels {
    bytemuck::cast(array::from_fn::<f32, { Channels::WIDTH }, _>(number))
}

/// The square that a kernel centred on `square` reads with the weight at `tap`.
pub(super) fn tapped(square: usize, tap: usize) -> Option<usize> {
    let (rank, file) = ((square / 8 + tap / 3).checked_sub(1)?, (square % 8 + tap % 3).checked_sub(1)?);
    (rank < 8 && file < 8).then_some(8 * rank + file)
}

fn spread_kernel([a, b, c]: [f32; 3]) -> [f32; 6] {
    let (even, odd) = (a / 24.0 + c / 6.0, b / 12.0);
    [a / 4.0, -(a + b + c) / 6.0, -(a - b + c) / 6.0, even + odd, even - odd, c]
}

#[inline(always)]
fn spread([a, b, c, d, e, f]: [Channels; 6]) -> [Channels; 6] {
    let (even, odd, near, far) = (e - c * 4.0, d - b * 4.0, e - c, (d - b) * 2.0);
    [(a - c) * 4.0 + near, even + odd, even - odd, near + far, near - far, f - d - far * 2.0]
}

#[inline(always)]
fn gather([a, b, c, d, e, f]: [Channels; 6]) -> [Channels; 4] {
    let (sum, gap, outer_sum, outer_gap) = (b + c, b - c, d + e, d - e);
    [a + sum + outer_sum, gap + outer_gap * 2.0, sum + outer_sum * 4.0, gap + outer_gap * 8.0 + f]
}

#[inline(always)]
fn six<T>(each: impl Fn(usize) -> T) -> [T; 6] {
    [each(0), each(1), each(2), each(3), each(4), each(5)]
}

impl Convolution {
    pub fn new(filters: &Filters) -> Convolution {
        let spread = |kernel: &[f32; 9]| {
            let ranks = array::from_fn::<_, 3, _>(|rank| spread_kernel(kernel.as_chunks().0[rank]));
            six(|file| spread_kernel(ranks.map(|rank| rank[file])))
        };
        let kernels: Vec<Vec<_>> =
            filters.kernels.iter().map(|all| all.iter().map(spread).collect()).collect();
        let row =
            |point: usize, input: usize| channels(|output| kernels[output][input][point % 6][point / 6]);
        let layer = |point| Layer((0..Channels::WIDTH).map(|input| row(point, input)).collect());
        Convolution { layers: (0..36).map(layer).collect(), bias: channels(|output| filters.biases[output]) }
    }

    /// In place. `points` is room to work in.
    pub fn apply(&self, boards: &mut [Planes], points: &mut Vec<Channels>) {
        // An odd stride, so that a tile's points do not crowd one set of the cache.
        let (tiles, stride) = (4 * boards.len(), 4 * boards.len() + 1);
        points.resize(37 * stride, Row::ZERO);
        let (mut padded, mut ranks) = ([[Row::ZERO; 10]; 10], [[Row::ZERO; 6]; 6]);
        for (index, board) in boards.iter().enumerate() {
            padded[1..]
                .iter_mut()
                .zip(board.chunks(8))
                .for_each(|(rank, own)| rank[1..9].copy_from_slice(own));
            for (tile, (first_rank, first_file)) in (4 * index..).zip(TILES) {
                for (rank, spread_rank) in padded[first_rank..].iter().zip(&mut ranks) {
                    *spread_rank = spread(six(|file| rank[first_file + file]));
                }
                for file in 0..6 {
                    for (rank, point) in spread(six(|rank| ranks[rank][file])).iter().enumerate() {
                        points[(6 * rank + file + 1) * stride + tile] = *point;
                    }
                }
            }
        }
        // Each point's products take the place of the point before.
        for (point, layer) in self.layers.iter().enumerate() {
            let (products, inputs) = points[point * stride..].split_at_mut(stride);
            products.fill(Row::ZERO);
            layer.add_to(products, &inputs[..tiles]);
        }
        let mut ranks = [[Row::ZERO; 4]; 6];
        for (index, board) in boards.iter_mut().enumerate() {
            for (tile, (first_rank, first_file)) in (4 * index..).zip(TILES) {
                for (rank, gathered) in ranks.iter_mut().enumerate() {
                    *gathered = gather(six(|file| points[(6 * rank + file) * stride + tile]));
                }
                for file in 0..4 {
                    for (rank, sum) in gather(six(|rank| ranks[rank][file])).iter().enumerate() {
                        board[8 * (first_rank + rank) + first_file + file] = *sum + self.bias;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_equals_the_plain_sum() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut noise = move || rng.f32() - 0.5;
        let kernels = (0..64).map(|_| (0..64).map(|_| array::from_fn(|_| noise())).collect()).collect();
        let filters = Filters { kernels, biases: (0..64).map(|_| noise()).collect() };
        let inputs: [Planes; 2] = array::from_fn(|_| array::from_fn(|_| channels(|_| noise())));
        let mut outputs = inputs;
        Convolution::new(&filters).apply(&mut outputs, &mut Vec::new());

        for (board, found) in inputs.iter().zip(&outputs) {
            for (square, output) in (0..64).flat_map(|square| (0..64).map(move |output| (square, output))) {
                let read = |tap| {
                    Some(
                        board[tapped(square, tap)?]
                            .dot(channels(|input| filters.kernels[output][input][tap])),
                    )
                };
                let plain = filters.biases[output] + (0..9).filter_map(read).sum::<f32>();
                assert!((found[square].numbers()[output] - plain).abs() < 1e-3);
            }
        }
    }
}
