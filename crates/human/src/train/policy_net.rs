//! Training the policy. Batches are split the same way on any machine, so a seed gives one result.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use super::{
    Played,
    gradient::Gradient,
    optimiser::{Adam, RowAdagrad, randomise},
};
use crate::policy_net::PolicyNet;

/// Positions, each as a game and a ply.
type Batch<'a> = [(&'a Played, usize)];

pub(super) const BATCH: usize = 256;
const SHARDS: usize = 2;
const TABLE_RATE: f32 = 0.03;
const LAYER_RATE: f32 = 0.0004;
const LAYER_DECAY: f32 = 0.03;
/// One example in so many is shown without its history, and one without its time control.
const HIDE_ONE_IN: u32 = 40;

pub(super) struct Trainer {
    pub policy_net: PolicyNet,
    tables: [RowAdagrad; 3],
    layers: Adam,
    shards: Vec<Gradient>,
}

/// Sums over examples.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    examples: usize,
    matches: usize,
    loss: f64,
}

impl Tally {
    pub fn of(probabilities: &[f32], played: usize) -> Tally {
        let own = probabilities[played];
        Tally {
            examples: 1,
            matches: usize::from(probabilities.iter().filter(|other| **other >= own).count() == 1),
            loss: -f64::from(own.max(1e-9)).ln(),
        }
    }

    pub fn plus(self, other: Tally) -> Tally {
        Tally {
            examples: self.examples + other.examples,
            matches: self.matches + other.matches,
            loss: self.loss + other.loss,
        }
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let examples = self.examples.max(1) as f64;
        write!(
            f,
            "match {:.2}%, log loss {:.4}",
            100.0 * self.matches as f64 / examples,
            self.loss / examples
        )
    }
}

pub(super) fn assess(policy_net: &PolicyNet, examples: &[(&Played, usize)]) -> Tally {
    let tally = |&(game, ply): &(&Played, usize)| {
        let pass = policy_net.forward(&game.situation(ply));
        pass.moves
            .iter()
            .position(|legal| *legal == game.moves[ply])
            .map(|played| Tally::of(&pass.probabilities, played))
    };
    examples.par_iter().filter_map(tally).reduce(Tally::default, Tally::plus)
}

impl Trainer {
    pub fn new(rng: &mut Rng) -> Trainer {
        let mut policy_net = PolicyNet::new();
        // Rows that no example touches would waste the file, so only a little noise is needed to tell units apart.
        policy_net
            .tables
            .context
            .0
            .iter_mut()
            .take(768)
            .flatten()
            .for_each(|weight| *weight = 0.1 * (rng.f32() - 0.5));
        policy_net.layers.views().into_iter().for_each(|rows| randomise(rows, 0.6, rng));
        let tables = [
            RowAdagrad::new(&policy_net.tables.context),
            RowAdagrad::new(&policy_net.tables.coarse),
            RowAdagrad::new(&policy_net.tables.fine),
        ];
        Trainer {
            policy_net,
            tables,
            layers: Adam::default(),
            shards: (0..SHARDS).map(|_| Gradient::new()).collect(),
        }
    }

    /// `progress` runs from 0 to 1 over the whole training.
    pub fn step(&mut self, batch: &Batch, progress: f32, seed: u64) -> Tally {
        let policy_net = &self.policy_net;
        let learn = |(shard, (gradient, examples)): (usize, (&mut Gradient, &Batch))| {
            let (mut rng, mut tally) = (Rng::with_seed(seed ^ shard as u64), Tally::default());
            for &(game, ply) in examples {
                let mut situation = game.situation(ply);
                match rng.u32(..HIDE_ONE_IN) {
                    0 => situation.past.clear(),
                    1 if !game.has_clocks() => situation.conditions.control = None,
                    _ => {}
                }
                let pass = policy_net.forward(&situation);
                if let Some(played) = pass.moves.iter().position(|legal| *legal == game.moves[ply]) {
                    gradient.add(policy_net, &pass, played);
                    tally = tally.plus(Tally::of(&pass.probabilities, played));
                }
            }
            tally
        };
        let tally = self
            .shards
            .par_iter_mut()
            .zip(batch.par_chunks(BATCH / SHARDS))
            .enumerate()
            .map(learn)
            .reduce(Tally::default, Tally::plus);
        self.update((1.0 - progress).max(0.01));
        tally
    }

    fn update(&mut self, pace: f32) {
        let Trainer {
            policy_net: PolicyNet { tables, layers },
            tables: [context, coarse, fine],
            layers: adam,
            shards,
        } = self;
        let (mut fine_gradients, mut rest) = (Vec::new(), Vec::new());
        for Gradient { context, coarse, fine, layers } in shards {
            fine_gradients.push(fine);
            rest.push((context, coarse, layers));
        }
        // Adagrad slows by itself, so the tables keep their pace for longer.
        let warmth = (adam.steps as f32 / 400.0).clamp(0.01, 1.0);
        let rate = TABLE_RATE * (2.0 * pace).min(1.0) * warmth;
        let update_fine = || {
            for sparse in fine_gradients {
                fine.step(&mut tables.fine, sparse, rate);
                sparse.clear();
            }
        };
        let update_rest = || {
            for (of_context, of_coarse, _) in &mut rest {
                context.step(&mut tables.context, of_context, rate);
                coarse.step(&mut tables.coarse, of_coarse, rate);
                of_context.clear();
                of_coarse.clear();
            }
            let Some(((_, _, total), others)) = rest.split_first_mut() else { return };
            for (_, _, other) in others {
                for (total, other) in total.views().into_iter().zip(other.views()) {
                    total
                        .values
                        .iter_mut()
                        .zip(other.values)
                        .for_each(|(total, other)| *total += std::mem::take(other));
                }
            }
            adam.step(layers.views().into_iter().zip(total.views()), LAYER_RATE * pace * warmth, LAYER_DECAY);
        };
        rayon::join(update_fine, update_rest);
    }

    pub fn steps(&self) -> usize {
        self.layers.steps as usize
    }

    fn numbers(&mut self) -> Vec<&mut [f32]> {
        let weights = self
            .layers
            .means
            .len()
            .max(self.policy_net.layers.views().iter().map(|rows| rows.values.len()).sum());
        self.layers.means.resize(weights, 0.0);
        self.layers.squares.resize(weights, 0.0);
        let state = self
            .tables
            .iter_mut()
            .map(|sums| &mut sums.0[..])
            .chain([&mut self.layers.means[..], &mut self.layers.squares[..]]);
        self.policy_net.views().into_iter().map(|rows| rows.values).chain(state).collect()
    }

    /// Everything, at full precision, so that a resumed run ends as an unbroken one would.
    pub fn save(&mut self, path: &Path) -> Result<()> {
        let mut bytes = self.layers.steps.to_le_bytes().to_vec();
        bytes.extend(self.numbers().into_iter().flatten().flat_map(|number| number.to_le_bytes()));
        let draft = path.with_extension("part");
        fs::write(&draft, bytes)?;
        Ok(fs::rename(draft, path)?)
    }

    pub fn restore(&mut self, path: &Path) -> Result<()> {
        let bytes = fs::read(path)?;
        let (words, _) = bytes.as_chunks::<4>();
        let count: usize = self.numbers().iter().map(|numbers| numbers.len()).sum();
        ensure!(
            words.len() == count + 1,
            "{} belongs to another version of the model; delete it",
            path.display()
        );
        self.layers.steps = i32::from_le_bytes(words[0]);
        self.numbers()
            .into_iter()
            .flatten()
            .zip(&words[1..])
            .for_each(|(number, word)| *number = f32::from_le_bytes(*word));
        Ok(())
    }
}
