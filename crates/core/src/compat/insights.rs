//! The first release's patterns across one player's games, which had no peers.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::{
    game::GameResult,
    training::{Compared, Comparison, Figure, Measure, Mistake, OwnGame, Peers, SAMPLES_A_FIGURE, Sample},
};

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

fn figure(name: &str, value: f64, count: usize, samples: impl IntoIterator<Item = Sample>) -> Option<Figure> {
    (count > 0).then(|| Figure {
        name: name.to_owned(),
        value,
        count,
        samples: samples.into_iter().take(SAMPLES_A_FIGURE).collect(),
    })
}

impl Insights {
    pub fn new(mut games: Vec<OwnGame>) -> Insights {
        games.sort_by_key(|game| Reverse((game.time(), game.summary.added)));
        let mistakes: Vec<(OwnGame, &Mistake)> =
            games.iter().flat_map(|game| game.mistakes().iter().map(|mistake| (*game, mistake))).collect();
        let found = Comparison::new(games.clone(), &Peers::read(""), None).findings();
        let figures = |all: Vec<Compared>| all.into_iter().map(|compared| compared.figure).collect();
        let family = |prefix: &str| {
            let own = found.measures.iter().filter(|own| own.measure != Measure::Accuracy(None));
            own.filter_map(|own| {
                Some(Figure { name: own.figure.name.strip_prefix(prefix)?.to_owned(), ..own.figure.clone() })
            })
            .collect()
        };
        Insights {
            games: found.games,
            by_phase: family("accuracy-"),
            by_clock: family("clock-"),
            over_time: found.over_time,
            by_colour: figures(found.by_colour),
            by_opening: figures(found.by_opening),
            motifs: motifs(&mistakes),
            conversion: conversion(&games),
        }
    }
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
            own.into_iter().map(|(game, mistake)| game.mistake_sample(mistake)),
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
            own.map(|(game, ply)| game.sample(ply, None)),
        )
    };
    [("win", Some(true)), ("draw", None), ("loss", Some(false))].into_iter().filter_map(ending).collect()
}
