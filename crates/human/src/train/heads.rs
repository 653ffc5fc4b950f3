//! Training what sits on top of the policy: thinking time, second thoughts and the outcome.

use anyhow::Result;
use fastrand::Rng;
use kibitz_core::{
    engine::{Evaluation, Job},
    game::GameResult,
};
use rayon::prelude::*;

use super::{
    Played, Settings, positions,
    small::{self, Example},
};
use crate::{Instinct, Model, instinct::SEARCHED_MOVES, matrix::SmallNet, outcome, reflection, think};

const TIMED_POSITIONS: usize = 400_000;

fn rank(instinct: &Instinct, game: &Played, ply: usize) -> Option<usize> {
    instinct.moves.iter().position(|(legal, _)| *legal == game.moves[ply])
}

/// Reports on a tenth of the games, then fits `N` networks on all of them.
fn fit_and_report<const I: usize, const O: usize, const N: usize>(
    name: &str,
    examples: Vec<(&Played, Example<I>)>,
    epochs: usize,
    decay: f32,
    rng: &mut Rng,
) -> [SmallNet<I, O>; N] {
    let (check, mut learn): (Vec<_>, Vec<_>) =
        examples.into_iter().partition(|(game, _)| game.fingerprint() / 1000 % 10 == 0);
    let learnt = learn.len();
    learn.extend(check);
    let all: Vec<Example<I>> = learn.into_iter().map(|(_, example)| example).collect();
    let trial: SmallNet<I, O> = small::fit(&all[..learnt], epochs, decay, rng);
    let untrained = small::assess(&SmallNet::<I, O>::new(), &all[learnt..]);
    eprintln!(
        "{name}, on {} unseen examples: {} (before: {untrained})",
        all.len() - learnt,
        small::assess(&trial, &all[learnt..])
    );
    std::array::from_fn(|_| small::fit(&all, epochs, decay, rng))
}

pub(super) fn fit(
    model: &mut Model,
    settings: &Settings,
    held_out: &[Played],
    timed: &[Played],
    search: impl Fn(Vec<Job>) -> Result<Vec<Vec<Evaluation>>>,
) -> Result<()> {
    let mut rng = Rng::with_seed(settings.seed.wrapping_add(1));
    let mut sample = positions(timed.iter().chain(held_out).filter(|game| game.has_clocks()), &mut rng);
    sample.truncate(TIMED_POSITIONS.min(settings.samples));
    let times = sample.par_iter().filter_map(|&(game, ply)| {
        let (answer, instinct) = (think::bin(game.think(ply)?), model.instinct(game.situation(ply)));
        Some((
            game,
            Example { rows: vec![(0.0, think::inputs(&instinct, rank(&instinct, game, ply)?))], answer },
        ))
    });
    [model.think] = fit_and_report("Thinking time", times.collect(), 3, 0.01, &mut rng);

    // Second thoughts need positions new to the policy. The outcome needs many games, since a game has one.
    let mut sample = positions(held_out, &mut rng);
    sample.truncate(settings.searches * 3 / 4);
    let unseen = sample.len();
    sample.extend(positions(timed, &mut rng).into_iter().take(settings.searches - unseen));
    let instincts: Vec<Instinct> =
        sample.par_iter().map(|&(game, ply)| model.instinct(game.situation(ply))).collect();
    let searches = search(
        sample
            .iter()
            .zip(&instincts)
            .map(|(&(game, ply), instinct)| instinct.job(Some(&game.timeline(ply))))
            .collect(),
    )?;
    let searched: Vec<_> = sample
        .iter()
        .zip(&instincts)
        .zip(&searches)
        .map(|((&(game, ply), instinct), search)| (game, ply, instinct, reflection::seen(instinct, search)))
        .collect();

    let choices = searched.iter().take(unseen).filter_map(|(game, ply, instinct, seen)| {
        Some((
            *game,
            Example {
                rows: reflection::options(instinct, seen),
                answer: rank(instinct, game, *ply)?.min(SEARCHED_MOVES),
            },
        ))
    });
    model.reflection = fit_and_report("Second thoughts", choices.collect(), 10, 0.3, &mut rng);
    let ends = searched.iter().filter(|(game, ..)| game.result != GameResult::Unknown).map(
        |(game, ply, instinct, seen)| {
            let answer =
                game.result.winner().map_or(1, |winner| if winner == Played::mover(*ply) { 0 } else { 2 });
            (*game, Example { rows: vec![(0.0, outcome::inputs(instinct, seen))], answer })
        },
    );
    [model.outcome] = fit_and_report("Outcome", ends.collect(), 4, 0.5, &mut rng);
    Ok(())
}
