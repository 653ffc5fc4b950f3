//! The parts of Leela Chess Zero's file format that Maia-1's policy needs.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use prost::Message;

#[derive(Message)]
struct Net {
    #[prost(message, required, tag = 10)]
    weights: Weights,
}

#[derive(Message)]
pub(super) struct Weights {
    #[prost(message, required, tag = 1)]
    pub input: Convolution,
    #[prost(message, repeated, tag = 2)]
    pub residuals: Vec<Residual>,
    #[prost(message, required, tag = 11)]
    pub policy_hidden: Convolution,
    #[prost(message, required, tag = 3)]
    pub policy: Convolution,
}

#[derive(Message)]
pub(super) struct Residual {
    #[prost(message, required, tag = 1)]
    pub first: Convolution,
    #[prost(message, required, tag = 2)]
    pub second: Convolution,
    #[prost(message, required, tag = 3)]
    pub excitation: Excitation,
}

#[derive(Message)]
pub(super) struct Excitation {
    #[prost(message, required, tag = 1)]
    pub squeeze: Numbers,
    #[prost(message, required, tag = 2)]
    pub squeeze_bias: Numbers,
    #[prost(message, required, tag = 3)]
    pub excite: Numbers,
    #[prost(message, required, tag = 4)]
    pub excite_bias: Numbers,
}

#[derive(Message)]
pub(super) struct Convolution {
    #[prost(message, required, tag = 1)]
    weights: Numbers,
    #[prost(message, required, tag = 2)]
    biases: Numbers,
    #[prost(message, required, tag = 3)]
    means: Numbers,
    #[prost(message, required, tag = 4)]
    variances: Numbers,
    #[prost(message, required, tag = 5)]
    gammas: Numbers,
    #[prost(message, required, tag = 6)]
    betas: Numbers,
}

/// Sixteen bits each, spread between two bounds.
#[derive(Message)]
pub(super) struct Numbers {
    #[prost(float, tag = 1)]
    least: f32,
    #[prost(float, tag = 2)]
    most: f32,
    #[prost(bytes = "vec", tag = 3)]
    steps: Vec<u8>,
}

/// A 3×3 convolution, with its batch norm folded in.
pub(super) struct Filters {
    /// By output, then by input.
    pub kernels: Vec<Vec<[f32; 9]>>,
    pub biases: Vec<f32>,
}

pub(super) fn read(path: &Path) -> Result<Weights> {
    let mut bytes = Vec::new();
    GzDecoder::new(File::open(path)?).read_to_end(&mut bytes)?;
    Ok(Net::decode(&bytes[..]).context("not a network of Leela Chess Zero")?.weights)
}

impl Numbers {
    pub fn all(&self) -> Vec<f32> {
        let value = |step: &[u8; 2]| {
            f32::from(u16::from_le_bytes(*step)) / 65535.0 * (self.most - self.least) + self.least
        };
        self.steps.as_chunks().0.iter().map(value).collect()
    }

    pub fn exactly(&self, count: usize) -> Result<Vec<f32>> {
        ensure!(self.steps.len() == 2 * count, "a layer is not of Maia-1's size");
        Ok(self.all())
    }
}

impl Convolution {
    pub fn filters(&self, inputs: usize, outputs: usize) -> Result<Filters> {
        let weights = self.weights.exactly(outputs * inputs * 9)?;
        let [biases, means, variances, gammas, betas] =
            [&self.biases, &self.means, &self.variances, &self.gammas, &self.betas].map(Numbers::all);
        let filter = |(output, kernels): (usize, &[[f32; 9]])| {
            let of = |numbers: &[f32], absent: f32| numbers.get(output).copied().unwrap_or(absent);
            let scale =
                variances.get(output).map_or(1.0, |variance| of(&gammas, 1.0) / (variance + 1e-5).sqrt());
            let kernels = kernels.iter().map(|kernel| kernel.map(|weight| weight * scale)).collect();
            (kernels, (of(&biases, 0.0) - of(&means, 0.0)) * scale + of(&betas, 0.0))
        };
        let (kernels, biases) = weights.as_chunks().0.chunks(inputs).enumerate().map(filter).unzip();
        Ok(Filters { kernels, biases })
    }
}
