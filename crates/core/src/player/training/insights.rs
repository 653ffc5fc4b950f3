//! Patterns across one player's games. Every figure carries its sample and the positions behind it.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{OwnGame, digest::Mistake};
use crate::{game::GameResult, id::GameId, review::Phase};

const SAMPLES_A_FIGURE: usize = 30;
const GAMES_OVER_TIME: usize = 60;
const OPENINGS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Insights {
    pub games: usize,
    /// The latest games, oldest first, each with its accuracy.
    pub over_time: Vec<Sample>,
    /// Mean accuracy. These and the next two count games.
    pub by_phase: Vec<Figure>,
    pub by_colour: Vec<Figure>,
    pub by_opening: Vec<Figure>,
    /// Points of win chance lost, counting errors.
    pub motifs: Vec<Figure>,
    /// Errors in a hundred moves, counting moves.
    pub by_clock: Vec<Figure>,
    /// Percent of the finished games that were once winning, counting those games.
    pub conversion: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// A key for the catalogue, or an opening's name.
    pub name: String,
    pub value: f64,
    pub count: usize,
    /// The latest few.
    pub samples: Vec<Sample>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub game: GameId,
    pub ply: usize,
    pub opponent: Option<String>,
    pub date: Option<String>,
    /// The move, for an error.
    pub played: Option<String>,
    pub accuracy: Option<f64>,
}

fn sample(game: OwnGame, ply: usize, accuracy: Option<f64>) -> Sample {
    let heading = &game.summary.heading;
    Sample {
        game: game.summary.id.clone(),
        ply,
        opponent: heading.player(!game.side).name.clone(),
        date: heading.date.clone(),
        played: None,
        accuracy,
    }
}

fn mistake_sample((game, mistake): (OwnGame, &Mistake)) -> Sample {
    Sample { played: Some(mistake.label.clone()), ..sample(game, mistake.ply + 1, None) }
}

fn figure(name: &str, value: f64, count: usize, samples: impl IntoIterator<Item = Sample>) -> Option<Figure> {
    (count > 0).then(|| Figure {
        name: name.to_owned(),
        value,
        count,
        samples: samples.into_iter().take(SAMPLES_A_FIGURE).collect(),
    })
}

fn mean_accuracy(name: &str, samples: impl Iterator<Item = Sample>) -> Option<Figure> {
    let samples: Vec<Sample> = samples.filter(|sample| sample.accuracy.is_some()).collect();
    let sum: f64 = samples.iter().filter_map(|sample| sample.accuracy).sum();
    figure(name, sum / samples.len() as f64, samples.len(), samples)
}

fn whole_game(game: &OwnGame) -> Sample {
    sample(*game, 0, game.own().accuracy)
}

impl Insights {
    pub fn new(mut games: Vec<OwnGame>) -> Insights {
        games.sort_by_key(|game| Reverse((&game.summary.heading.date, game.summary.added)));
        let mistakes: Vec<(OwnGame, &Mistake)> =
            games.iter().flat_map(|game| game.own().errors.iter().map(|mistake| (*game, mistake))).collect();
        let in_phase = |phase: Phase| {
            let samples = games.iter().filter_map(|game| {
                game.own().phases[phase as usize].map(|(accuracy, ply)| sample(*game, ply, Some(accuracy)))
            });
            mean_accuracy(phase.key(), samples)
        };
        let as_colour = |side: Color| {
            mean_accuracy(&side.to_string(), games.iter().filter(|game| game.side == side).map(whole_game))
        };
        let with_clock = |(band, name): (usize, &str)| {
            let moves: usize = games.iter().map(|game| game.own().timed_moves[band]).sum();
            let own = || mistakes.iter().copied().filter(|(_, mistake)| mistake.clock == Some(band));
            figure(name, 100.0 * own().count() as f64 / moves as f64, moves, own().map(mistake_sample))
        };
        Insights {
            games: games.len(),
            over_time: games
                .iter()
                .take(GAMES_OVER_TIME)
                .rev()
                .map(whole_game)
                .filter(|sample| sample.accuracy.is_some())
                .collect(),
            by_phase: Phase::ALL.into_iter().filter_map(in_phase).collect(),
            by_colour: Color::ALL.into_iter().filter_map(as_colour).collect(),
            by_opening: by_opening(&games),
            motifs: motifs(&mistakes),
            by_clock: ["plenty", "half", "quarter", "tenth"]
                .into_iter()
                .enumerate()
                .filter_map(with_clock)
                .collect(),
            conversion: conversion(&games),
        }
    }
}

/// By family, since few players repeat one variation often enough to learn from it.
fn by_opening(games: &[OwnGame]) -> Vec<Figure> {
    let mut families = BTreeMap::<&str, Vec<Sample>>::new();
    for game in games {
        if let Some(family) =
            game.summary.opening.as_ref().and_then(|opening| opening.name.split([':', ',']).next())
        {
            families.entry(family).or_default().push(whole_game(game));
        }
    }
    let mut figures: Vec<Figure> =
        families.into_iter().filter_map(|(name, samples)| mean_accuracy(name, samples.into_iter())).collect();
    figures.sort_by_key(|figure| Reverse(figure.count));
    figures.truncate(OPENINGS);
    figures
}

fn motifs(mistakes: &[(OwnGame, &Mistake)]) -> Vec<Figure> {
    let mut kinds = BTreeMap::<&str, Vec<(OwnGame, &Mistake)>>::new();
    for &(game, mistake) in mistakes {
        kinds.entry(mistake.reason.as_deref().unwrap_or("none")).or_default().push((game, mistake));
    }
    let total = |(name, own): (&str, Vec<(OwnGame, &Mistake)>)| {
        figure(
            name,
            own.iter().map(|(_, mistake)| mistake.loss).sum(),
            own.len(),
            own.into_iter().map(mistake_sample),
        )
    };
    let mut figures: Vec<Figure> = kinds.into_iter().filter_map(total).collect();
    figures.sort_by(|a, b| b.value.total_cmp(&a.value));
    figures
}

fn conversion(games: &[OwnGame]) -> Vec<Figure> {
    let chances = games
        .iter()
        .filter(|game| game.summary.heading.result != GameResult::Unknown)
        .filter_map(|game| Some((*game, game.own().winning_at?)));
    let total = chances.clone().count();
    let ending = |(name, won): (&str, Option<bool>)| {
        let own = chances.clone().filter(|(game, _)| {
            game.summary.heading.result.winner().map(|winner| winner == game.side) == won
        });
        figure(
            name,
            100.0 * own.clone().count() as f64 / total as f64,
            total,
            own.map(|(game, ply)| sample(game, ply, None)),
        )
    };
    [("win", Some(true)), ("draw", None), ("loss", Some(false))].into_iter().filter_map(ending).collect()
}
