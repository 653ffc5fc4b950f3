//! One step of the policy network's training. Batches are split the same way whatever the number of cores.

use std::{fs, ops::Range, path::Path};

use anyhow::{Result, ensure};
use fastrand::Rng;
use kibitz_human::{
    policy_net::PolicyNet,
    row::{self, Layer},
    situation::Situation,
};
use rayon::prelude::*;

use crate::{
    gradient::{Gradient, Target},
    optimiser::{Adam, RowAdagrad, muon, randomise, transposed},
    tally::Tally,
};

pub(super) const BATCH: usize = 512;
const SHARDS: usize = 2;
const TABLE_RATE: f32 = 0.03;
const LAYER_RATE: f32 = 0.004;
const LAYER_DECAY: f32 = 0.03;
const RELATION_RATE: f32 = 0.012;
const RELATION_DECAY: f32 = 0.002;
const SCORE_RATE: f32 = 0.001;
const WARM_UP_STEPS: f32 = 150.0;
/// The share of a round, at its end, over which the rates fall to nothing.
const SLOWING: f32 = 0.6;
/// The teacher's share of the loss, at a round's start and at its end. Its answers are less noisy than people's moves,
/// which matters most while the steps are long.
const TEACHER_SHARES: [f32; 2] = [0.8, 0.4];

pub(super) struct Example {
    pub situation: Situation,
    /// Among the legal moves.
    pub played: usize,
    /// The teacher's probability for each legal move.
    pub advice: Option<Vec<f32>>,
}

pub(super) struct Trainer {
    pub policy_net: PolicyNet,
    tables: [RowAdagrad; 4],
    momenta: Vec<Layer>,
    relations: Adam,
    scores: Adam,
    shards: [Gradient; SHARDS],
}

pub(super) fn assess(policy_net: &PolicyNet, examples: &[Example]) -> Tally {
    let tally =
        |example: &Example| Tally::of(&policy_net.forward(&example.situation).probabilities, example.played);
    examples.par_iter().map(tally).reduce(Tally::default, Tally::plus)
}

impl Trainer {
    pub fn new(rng: &mut Rng) -> Trainer {
        let mut policy_net = PolicyNet::zeroed();
        // Rows that no example touches would waste the file, so only those of a piece on its square start with noise.
        for (table, gain) in [(&mut policy_net.tables.context, 0.6), (&mut policy_net.tables.piece, 4.0)] {
            randomise(row::view(&mut table[..12 * 64]), gain, rng);
        }
        let (layers, _, scores) = policy_net.layers.parts();
        let momenta = vec![Layer::zeroed(); layers.len()];
        layers.into_iter().for_each(|layer| randomise(row::view(&mut layer.0), 0.4, rng));
        scores.into_iter().for_each(|rows| randomise(rows, 0.3, rng));
        Trainer {
            tables: policy_net.tables.each_mut().map(|table| RowAdagrad::new(table)),
            policy_net,
            momenta,
            relations: Adam::default(),
            scores: Adam::default(),
            shards: std::array::from_fn(|_| Gradient::new()),
        }
    }

    /// The rates rise and fall once in the steps of `round`.
    pub fn step(&mut self, batch: &[Example], round: &Range<usize>) -> Tally {
        let made = (self.steps() + 1 - round.start) as f32;
        let (policy_net, transposed) = (&self.policy_net, transposed(&self.policy_net.layers));
        let pace = ((1.0 - made / round.len() as f32) / SLOWING).clamp(0.005, 1.0);
        let share = TEACHER_SHARES[1] + pace * (TEACHER_SHARES[0] - TEACHER_SHARES[1]);
        let learn = |(gradient, examples): (&mut Gradient, &[Example])| {
            let mut tally = Tally::default();
            for Example { situation, played, advice } in examples {
                let (pass, advice) =
                    (policy_net.forward(situation), advice.as_deref().map(|advice| (share, advice)));
                gradient.add(&transposed, &pass, &Target { played: *played, advice });
                tally = tally.plus(Tally::of(&pass.probabilities, *played));
            }
            tally
        };
        let shards = self.shards.par_iter_mut().zip(batch.par_chunks(BATCH / SHARDS));
        let tally = shards.map(learn).reduce(Tally::default, Tally::plus);
        let warmth = (made / WARM_UP_STEPS).min(1.0);
        self.update_tables(TABLE_RATE * pace * warmth);
        self.update_layers(pace * warmth);
        tally
    }

    fn update_tables(&mut self, rate: f32) {
        for shard in &mut self.shards {
            let tables = self.policy_net.tables.each_mut().into_par_iter().zip(shard.tables.each_mut());
            tables.zip(&mut self.tables).for_each(|((table, sparse), sums)| sums.step(table, sparse, rate));
        }
    }

    fn update_layers(&mut self, pace: f32) {
        let [total, other] = self.shards.each_mut().map(|shard| &mut shard.layers);
        total.views().into_par_iter().zip(other.views()).for_each(|(total, other)| {
            total
                .values
                .iter_mut()
                .zip(other.values)
                .for_each(|(total, other)| *total += std::mem::take(other));
        });
        let (layers, relations, scores) = self.policy_net.layers.parts();
        let (layer_slopes, relation_slopes, score_slopes) = total.parts();
        self.scores.step(scores.into_iter().zip(score_slopes), SCORE_RATE * pace, 0.0);
        let relations = relations.into_iter().zip(relation_slopes);
        let layers = layers.into_par_iter().zip(&mut self.momenta).zip(layer_slopes).with_max_len(1);
        rayon::join(
            || self.relations.step(relations, RELATION_RATE * pace, RELATION_DECAY),
            || {
                layers.for_each(|((layer, momentum), slope)| {
                    muon(layer, momentum, slope, LAYER_RATE * pace, LAYER_DECAY)
                })
            },
        );
    }

    pub fn steps(&self) -> usize {
        self.scores.steps as usize
    }

    fn numbers(&mut self) -> Vec<&mut [f32]> {
        let (_, relations, scores) = self.policy_net.layers.parts();
        let mut state: Vec<&mut [f32]> = Vec::new();
        for (adam, matrices) in [(&mut self.relations, &relations[..]), (&mut self.scores, &scores[..])] {
            for running in [&mut adam.means, &mut adam.squares] {
                running.resize(matrices.iter().map(|rows| rows.values.len()).sum(), 0.0);
                state.push(running);
            }
        }
        state.extend(self.tables.iter_mut().map(|sums| &mut sums.0[..]));
        state.extend(self.momenta.iter_mut().map(|momentum| row::view(&mut momentum.0).values));
        self.policy_net.views().into_iter().map(|rows| rows.values).chain(state).collect()
    }

    /// Everything, at full precision, so that a resumed run ends as an unbroken one would.
    pub fn save(&mut self, path: &Path) -> Result<()> {
        let mut bytes = self.scores.steps.to_le_bytes().to_vec();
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
        [self.scores.steps, self.relations.steps] = [i32::from_le_bytes(words[0]); 2];
        self.numbers()
            .into_iter()
            .flatten()
            .zip(&words[1..])
            .for_each(|(number, word)| *number = f32::from_le_bytes(*word));
        Ok(())
    }
}
