//! Training, from a folder of Lichess games. Memory does not grow with the corpus.

mod corpus;
mod gradient;
mod heads;
mod optimiser;
mod penalty;
mod policy_net;
mod small;

use std::{fs, path::PathBuf};

use anyhow::{Result, ensure};
pub use corpus::{GameFile, Played};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use kibitz_core::engine::{Evaluation, Job};

use self::{
    corpus::Corpus,
    policy_net::{BATCH, Tally, Trainer},
};
use crate::{Model, weights};

/// The games that are in memory and shuffled together.
const WINDOW_GAMES: usize = 200_000;
const STEPS_A_CHECKPOINT: usize = 4000;

pub struct Settings {
    pub games: PathBuf,
    /// A run that finds its checkpoint here goes on from it.
    pub checkpoints: PathBuf,
    pub seed: u64,
    /// How many positions the policy is shown, going round the corpus as often as that takes.
    pub samples: usize,
    /// How many positions the engine searches, for the networks that read it.
    pub searches: usize,
}

/// Games that the policy never sees. They judge it, and teach the networks that correct it.
fn is_held_out(game: &Played) -> bool {
    game.fingerprint() % 1000 < if game.has_clocks() { 150 } else { 10 }
}

fn positions<'a>(games: impl IntoIterator<Item = &'a Played>, rng: &mut Rng) -> Vec<(&'a Played, usize)> {
    let mut all: Vec<_> =
        games.into_iter().flat_map(|game| (0..game.moves.len()).map(move |ply| (game, ply))).collect();
    rng.shuffle(&mut all);
    all
}

/// Returns the weights' file. `search` gives each job's result at every depth.
pub fn train(
    settings: &Settings,
    search: impl Fn(Vec<Job>) -> Result<Vec<Vec<Evaluation>>>,
) -> Result<Vec<u8>> {
    let first_window = Corpus::open(&settings.games)?.take(WINDOW_GAMES)?;
    ensure!(
        first_window.iter().any(|game| !is_held_out(game)),
        "{} holds no rated game of standard chess",
        settings.games.display()
    );
    let (held_out, timed): (Vec<Played>, Vec<Played>) =
        first_window.into_iter().filter(|game| is_held_out(game) || game.has_clocks()).partition(is_held_out);

    let mut model = Model::new(train_policy_net(settings, &held_out)?.policy_net);
    // The rest learns from the policy as it will be shipped, rounding and all.
    model = Model::load(&weights::write(model.views()))?;
    heads::fit(&mut model, settings, &held_out, &timed, search)?;
    Ok(weights::write(model.views()))
}

fn train_policy_net(settings: &Settings, held_out: &[Played]) -> Result<Trainer> {
    let mut rng = Rng::with_seed(settings.seed);
    let mut trainer = Trainer::new(&mut rng);
    fs::create_dir_all(&settings.checkpoints)?;
    let checkpoint = settings.checkpoints.join(format!("policy-{}-{}.bin", settings.seed, settings.samples));
    if checkpoint.exists() {
        trainer.restore(&checkpoint)?;
        eprintln!("Going on from {}", checkpoint.display());
    }
    let mut judged = positions(held_out.iter().filter(|game| game.has_clocks()), &mut rng);
    judged.retain(|(_, ply)| *ply >= 10);
    judged.truncate(20_000);

    let steps = settings.samples.div_ceil(BATCH);
    let bar = ProgressBar::new(steps as u64)
        .with_style(ProgressStyle::with_template("Policy {wide_bar} {percent}%, {eta} left")?);
    let (mut corpus, mut step, mut tally) = (Corpus::open(&settings.games)?, 0, Tally::default());
    while trainer.steps() < steps {
        let window = corpus.take(WINDOW_GAMES)?;
        if window.len() < WINDOW_GAMES {
            corpus = Corpus::open(&settings.games)?;
        }
        // Only games with clocks teach what time does, so where they are scarce they are shown twice.
        let is_scarce = 4 * window.iter().filter(|game| game.has_clocks()).count() < window.len();
        let again = window.iter().filter(|game| is_scarce && game.has_clocks());
        for batch in positions(window.iter().chain(again).filter(|game| !is_held_out(game)), &mut rng)
            .chunks(BATCH)
            .take(steps - step)
        {
            let seed = rng.u64(..);
            step += 1;
            // What a checkpoint has already learnt is passed over.
            if step > trainer.steps() {
                tally = tally.plus(trainer.step(batch, step as f32 / steps as f32, seed));
                bar.set_position(step as u64);
                if step % STEPS_A_CHECKPOINT == 0 || step == steps {
                    trainer.save(&checkpoint)?;
                    let (seen, unseen) =
                        (std::mem::take(&mut tally), policy_net::assess(&trainer.policy_net, &judged));
                    let report = format!(
                        "{} positions, {} s: training {seen}; held out {unseen}",
                        step * BATCH,
                        bar.elapsed().as_secs()
                    );
                    bar.suspend(|| eprintln!("{report}"));
                }
            }
        }
    }
    bar.finish_and_clear();
    Ok(trainer)
}
