//! The small networks, written so that the compiler vectorises them.

/// Rows of `N` weights. A layer's last row is its bias.
#[derive(Clone, Debug)]
pub struct Matrix<const N: usize>(pub Vec<[f32; N]>);

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for index in 0..N {
        sum[index] += row[index] * scale;
    }
}

#[inline(always)]
pub fn relu<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
    values
}

/// The indexes of the values that are not zero, found without a branch to mispredict.
#[inline(always)]
pub fn active(values: &[f32]) -> impl Iterator<Item = usize> + '_ {
    values.chunks(64).enumerate().flat_map(|(chunk, values)| {
        let mask = values
            .iter()
            .enumerate()
            .fold(0_u64, |mask, (bit, value)| mask | u64::from(*value != 0.0) << bit);
        shakmaty::Bitboard(mask).into_iter().map(move |bit| 64 * chunk + usize::from(bit))
    })
}

pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut weights: Vec<f32> = logits.iter().map(|logit| libm::expf(logit - top)).collect();
    let total: f32 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}

impl<const N: usize> Matrix<N> {
    pub fn table(rows: usize) -> Matrix<N> {
        Matrix(vec![[0.0; N]; rows])
    }

    pub fn layer(inputs: usize) -> Matrix<N> {
        Matrix::table(inputs + 1)
    }

    pub fn apply(&self, inputs: &[f32]) -> [f32; N] {
        let mut sum = self.0[inputs.len()];
        for index in active(inputs) {
            add_scaled(&mut sum, &self.0[index], inputs[index]);
        }
        sum
    }

    pub fn view(&mut self) -> Rows<'_> {
        Rows { width: N, values: self.0.as_flattened_mut() }
    }
}

/// A matrix of any width, for saving, loading and updating.
pub struct Rows<'a> {
    pub width: usize,
    pub values: &'a mut [f32],
}

const HIDDEN: usize = 64;

/// Two hidden layers from `I` numbers to `O`.
#[derive(Clone, Debug)]
pub struct SmallNet<const I: usize, const O: usize> {
    pub first: Matrix<HIDDEN>,
    pub second: Matrix<HIDDEN>,
    pub last: Matrix<O>,
}

impl<const I: usize, const O: usize> SmallNet<I, O> {
    pub fn zeroed() -> Self {
        SmallNet { first: Matrix::layer(I), second: Matrix::layer(HIDDEN), last: Matrix::layer(HIDDEN) }
    }

    pub fn layers(&self, inputs: &[f32; I]) -> ([f32; HIDDEN], [f32; HIDDEN], [f32; O]) {
        let first = relu(self.first.apply(inputs));
        let second = relu(self.second.apply(&first));
        (first, second, self.last.apply(&second))
    }

    pub fn apply(&self, inputs: &[f32; I]) -> [f32; O] {
        self.layers(inputs).2
    }

    pub fn views(&mut self) -> [Rows<'_>; 3] {
        [self.first.view(), self.second.view(), self.last.view()]
    }
}

pub const MEMBERS: usize = 4;

/// Networks that are fitted apart and averaged, since each has few examples to learn from.
#[derive(Clone, Debug)]
pub struct Committee<const I: usize>(pub [SmallNet<I, 1>; MEMBERS]);

impl<const I: usize> Committee<I> {
    pub fn zeroed() -> Self {
        Committee(std::array::from_fn(|_| SmallNet::zeroed()))
    }

    pub fn apply(&self, inputs: &[f32; I]) -> f32 {
        self.0.iter().map(|net| net.apply(inputs)[0]).sum::<f32>() / MEMBERS as f32
    }

    pub fn views(&mut self) -> impl Iterator<Item = Rows<'_>> {
        self.0.iter_mut().flat_map(SmallNet::views)
    }
}
