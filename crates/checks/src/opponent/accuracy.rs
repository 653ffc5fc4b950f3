//! Each of its games is played at the time control of a game between people of that rating, and both are reviewed.

use std::path::Path;

use anyhow::{Context, Result};
use kibitz_chess::{game::start::Start, ply::Ply, scoresheet::Scoresheet, timeline::Timeline};
use kibitz_engines::{engines::Engines, parallel::in_parallel, predict};
use kibitz_review::{
    engine::{evaluation::Evaluation, job::Job, limits::Limits},
    evaluations::{Evaluations, Pass, Run},
    grading::{Review, accuracy},
    standard,
};
use kibitz_train::corpus::Played;
use shakmaty::{ByColor, Color};

use super::play_out;
use crate::{human::read_games, statistics::Estimate};

const RATING_REACH: u16 = 100;
const LEAST_PLIES: usize = 20;

/// Both players' accuracies, by the review's first pass at `depth`.
fn accuracies(engine: &mut Engines, timeline: &Timeline, depth: u8) -> Result<Vec<f64>> {
    let plies: Vec<Ply> = timeline.position_plies().filter(|&ply| timeline.ending(ply).is_none()).collect();
    let mut evaluations = Evaluations::default();
    for run in plies.chunks(standard::FIRST_PASS_RUN) {
        let found: Vec<Evaluation> =
            engine.search(Job::new(timeline, run.iter().rev().copied(), Limits::new(depth, 1)))?;
        // A later depth replaces an earlier one.
        evaluations.insert(timeline, Run { pass: Pass::First, evaluations: found });
    }
    let review = Review::new(timeline, &evaluations);
    let graph: Vec<_> =
        review.points.iter().flatten().map(|point| point.score.win_chance(Color::White)).collect();
    let losses: Vec<_> = review.verdicts.iter().flatten().map(|verdict| verdict.loss).collect();
    let moves = accuracy::weigh(&graph, &losses);
    Ok([0, 1]
        .into_iter()
        .filter_map(|side| accuracy::of_moves(moves.iter().copied().skip(side).step_by(2)))
        .collect())
}

pub fn check(data: &Path, count: usize, depth: u8, sample: usize, from: u16) -> Result<()> {
    let (model, mut all) = (predict::model()?, Vec::new());
    for name in ["valid", "train-clock", "train-noclock-1", "train-noclock-2"] {
        all.extend(read_games(&data.join(format!("human/{name}.pgn.zst")))?);
    }
    let mut rng = fastrand::Rng::with_seed(sample as u64);
    rng.shuffle(&mut all);
    println!("| level | games | accuracy | people | difference |\n{}|", "| --- ".repeat(5));
    for rating in [1000, 1500, 2000, 2500] {
        let fits = |game: &&Played| {
            let conditions = game.conditions(0);
            conditions.ratings.iter().all(|own| own.abs_diff(rating) <= RATING_REACH)
                && conditions.control.is_some_and(|control| control.base.millis > 0)
                && game.moves.len() >= LEAST_PLIES
        };
        let games: Vec<(&Played, u32)> =
            all.iter().filter(fits).take(count).map(|game| (game, rng.u32(..))).collect();
        // Only now, so that a level plays the same games whichever others are asked for.
        if rating < from {
            continue;
        }
        let pairs = in_parallel(&games, |engine, (game, seed)| {
            let fresh = Scoresheet::new(Start::default(), game.conditions(0).control);
            let mut tries = (0..).map(|again| {
                play_out(
                    &model,
                    engine,
                    fresh.clone(),
                    ByColor::new_with(|_| rating),
                    seed.wrapping_add(again),
                )
            });
            let ours = tries
                .find(|sheet| !sheet.as_ref().is_ok_and(|sheet| sheet.plies() < LEAST_PLIES))
                .context("no game")??;
            Ok([
                accuracies(engine, &ours.timeline(), depth)?,
                accuracies(engine, &game.timeline(game.moves.len()), depth)?,
            ])
        })?;
        let [ours, people] = [0, 1].map(|who| {
            Estimate::of(
                pairs
                    .iter()
                    .enumerate()
                    .flat_map(|(game, pair)| pair[who].iter().map(move |value| (game, *value))),
            )
        });
        let difference = Estimate { mean: ours.mean - people.mean, margin: ours.margin.hypot(people.margin) };
        println!("| {rating} | {} | {ours} | {people} | {difference} |", games.len());
    }
    Ok(())
}
