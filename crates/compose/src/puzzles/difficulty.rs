//! A puzzle's rating, by boosted trees that are fitted to Lichess's ratings.

use std::path::Path;

use anyhow::{Context, Result};
use gbdt::{config::Config, decision_tree::Data, gradient_boost::GBDT};
use kibitz_app::{practice::kind::Kind, puzzles::problem::Problem};
use kibitz_chess::{game::start::Start, timeline::Timeline};
use kibitz_compose::journal;
use kibitz_human::model::Model;
use serde::Deserialize;
use shakmaty::{CastlingMode, uci::UciMove};

use crate::features;

const TREES: usize = 300;
const TREE_DEPTH: u32 = 4;
const SHRINKAGE: f32 = 0.05;
const LEAST_LEAF: usize = 30;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Row {
    #[serde(rename = "FEN")]
    fen: String,
    moves: String,
    rating: f32,
}

pub struct Difficulty(GBDT);

/// Of each FEN with its moves in UCI.
fn described(model: &Model, puzzles: &[(String, String)]) -> Result<Vec<Vec<f32>>> {
    journal::completed("features", puzzles, |engine, (fen, moves)| {
        let line = Timeline::play(
            &Start::from_fen(fen, CastlingMode::Standard)?,
            moves.split(' ').flat_map(str::parse),
        );
        features::of(model, engine, &line)
    })
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

fn correlation(one: &[f32], other: &[f32]) -> f32 {
    let covariance = |one: &[f32], other: &[f32]| {
        let [first, second] = [one, other].map(|own| mean(own.iter().copied()));
        mean(one.iter().zip(other).map(|(a, b)| (a - first) * (b - second)))
    };
    covariance(one, other) / (covariance(one, one) * covariance(other, other)).sqrt()
}

/// The capture in question and what punishes it, if it is not safe.
fn refutation(problem: &Problem) -> Option<Timeline> {
    let exercise = problem.exercise().filter(|_| problem.kind == Kind::Capture && problem.tempts)?;
    let line = &exercise.comment.reason()?.combination()?.line;
    Some(Timeline::play(&exercise.puzzle.position().into(), line.iter().copied().take(line.len() / 2 * 2)))
        .filter(|own| own.plies() > 0)
}

impl Difficulty {
    /// To four fifths of a seeded sample of `count` puzzles. It reports how it does on the rest.
    pub fn fit(model: &Model, file: &Path, count: usize) -> Result<Difficulty> {
        let mut rows: Vec<Row> = csv::Reader::from_path(file)
            .and_then(|reader| reader.into_deserialize().collect())
            .with_context(|| format!("cannot read {}", file.display()))?;
        fastrand::Rng::with_seed(1).shuffle(&mut rows);
        rows.truncate(count);
        let features =
            described(model, &Vec::from_iter(rows.iter().map(|row| (row.fen.clone(), row.moves.clone()))))?;
        let mut config = Config::new();
        config.set_feature_size(features.first().context("the file has no puzzles")?.len());
        config.set_iterations(TREES);
        config.set_max_depth(TREE_DEPTH);
        config.set_shrinkage(SHRINKAGE);
        config.set_min_leaf_size(LEAST_LEAF);
        let example =
            |(features, row): (Vec<f32>, &Row)| Data::new_training_data(features, 1.0, row.rating, None);
        let mut fitted = Vec::from_iter(features.into_iter().zip(&rows).map(example));
        let (held_back, mut trees) = (fitted.split_off(rows.len() * 4 / 5), GBDT::new(&config));
        trees.fit(&mut fitted);

        let (guessed, real) =
            (trees.predict(&held_back), Vec::from_iter(held_back.iter().map(|own| own.label)));
        let error = mean(guessed.iter().zip(&real).map(|(guess, real)| (guess - real).powi(2))).sqrt();
        eprintln!(
            "On {} puzzles held back: correlation {:.3}, off by {error:.0} points",
            real.len(),
            correlation(&guessed, &real)
        );
        Ok(Difficulty(trees))
    }

    /// A capture that is not safe is as hard to see through as its refutation is to find.
    pub fn rate(&self, model: &Model, problems: &[Problem]) -> Result<Vec<u16>> {
        let line = |problem: &Problem| {
            let timeline = refutation(problem).unwrap_or_else(|| problem.timeline());
            let moves = Vec::from_iter(
                timeline.moves().iter().map(|played| UciMove::from_standard(*played).to_string()),
            );
            (Start::from(timeline.positions()[0].clone()).fen().to_string(), moves.join(" "))
        };
        let features = described(model, &Vec::from_iter(problems.iter().map(line)))?;
        let ratings =
            self.0.predict(&features.into_iter().map(|own| Data::new_test_data(own, None)).collect());
        Ok(ratings.into_iter().map(|rating| rating.round() as u16).collect())
    }
}
