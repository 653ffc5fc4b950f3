//! Moves and thinking times, on the validation positions.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, Result};
use kibitz_chess::ply::Ply;
use kibitz_engines::{parallel::in_parallel, predict::predict, question::Question};
use kibitz_human::{
    model::{Model, Prediction},
    outcome::Outcome,
    scene::Scene,
    situation::{Conditions, Situation},
};
use kibitz_review::engine::{job::Job, limits::Limits};
use serde::Deserialize;
use shakmaty::{Move, uci::UciMove};

use super::{BANDS, JUDGE_DEPTH};
use crate::statistics::{Estimate, percent, rank_correlation};

#[derive(Deserialize)]
struct Record {
    #[serde(flatten)]
    question: Question,
    played: UciMove,
    think: f64,
    result: String,
    maia1: UciMove,
    maia1_p_played: f64,
}

pub struct Answered {
    pub game: usize,
    pub prediction: Prediction,
    /// As a review shows them: by the engine's score, in place of the model's own search.
    pub prospects: Outcome,
    /// The mover's win chance, by the engine.
    pub chance: f64,
    /// 0, 1 and 2 are the mover's win, draw and loss.
    pub result: usize,
    conditions: Conditions,
    played: Move,
    think: f64,
    engine_matches: bool,
    maia_matches: bool,
    maia_probability: f64,
}

pub fn answer(path: &Path, model: &Model) -> Result<Vec<Answered>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (mut games, mut records) = (HashMap::new(), Vec::new());
    for line in text.lines() {
        let record: Record = serde_json::from_str(line)?;
        let (timeline, mut ratings) = (record.question.timeline()?, record.question.conditions()?.ratings);
        ratings.sort_unstable();
        // The lines do not name their games, but the ratings and the first moves tell them apart.
        let (opening, next): (Vec<Move>, _) =
            (timeline.moves().iter().take(6).copied().collect(), games.len());
        records.push((*games.entry((ratings, opening)).or_insert(next), timeline, record));
    }
    in_parallel(&records, |engine, (game, timeline, record)| {
        let (ply, conditions) = (timeline.plies(), record.question.conditions()?);
        let played = record.played.to_move(timeline.position(Ply(ply)))?;
        let judged = engine.search(Job::new(timeline, [Ply(ply)], Limits::new(JUDGE_DEPTH, 1)))?;
        let best = judged.last().and_then(|found| found.best()).context("the engine gave no line")?;
        Ok(Answered {
            game: *game,
            prediction: predict(model, engine, timeline, Situation::at_end(timeline, conditions)?)?,
            prospects: model.prospects(&Scene::at_end(timeline, conditions), best.score)?,
            chance: best.score.win_chance(timeline.turn(Ply(ply))).percent(),
            result: ["win", "draw", "loss"]
                .iter()
                .position(|end| *end == record.result)
                .context("an unknown result")?,
            conditions,
            played,
            think: record.think,
            engine_matches: best.starts_with(played),
            maia_matches: record.maia1.to_move(timeline.position(Ply(ply))).ok() == Some(played),
            maia_probability: record.maia1_p_played,
        })
    })
}

impl Answered {
    fn clock(&self) -> f64 {
        self.conditions.clocks.map_or(f64::INFINITY, |[own, _]| own.seconds())
    }

    /// Lichess's measure of a game's speed: the seconds that forty moves may take.
    fn pace(&self) -> f64 {
        self.conditions
            .control
            .map_or(f64::INFINITY, |control| control.base.seconds() + 40.0 * control.increment.seconds())
    }

    fn matches(&self) -> bool {
        self.prediction.moves[0].played == self.played
    }
}

pub fn print(all: &[Answered]) {
    let group = |name: &'static str, holds: &dyn Fn(&Answered) -> bool| {
        (name, all.iter().filter(|one| holds(one)).collect::<Vec<_>>())
    };
    let mut groups =
        vec![group("all", &|_| true), group("under 2000", &|one| one.conditions.ratings[0] < 2000)];
    groups.extend(BANDS.map(|(name, band)| group(name, &|one| band.contains(&one.conditions.ratings[0]))));
    let speeds = [("bullet", 0.0..180.0), ("blitz", 180.0..480.0), ("rapid and slower", 480.0..f64::MAX)];
    groups.extend(speeds.map(|(name, paces)| group(name, &|one| paces.contains(&one.pace()))));
    groups.push(group("under 20 seconds", &|one| one.clock() < 20.0));
    let mean = |group: &[&Answered], value: fn(&Answered) -> f64| {
        Estimate::of(group.iter().map(|one| (one.game, value(one))))
    };

    println!(
        "| positions | count | move match, % | Maia-1 | lead | Stockfish | log loss | Maia-1 |\n{}|",
        "| --- ".repeat(8)
    );
    for (name, group) in &groups {
        println!(
            "| {name} | {} | {} | {:.1} | {} | {:.1} | {:.3} | {:.3} |",
            group.len(),
            mean(group, |one| percent(one.matches())),
            mean(group, |one| percent(one.maia_matches)).mean,
            mean(group, |one| percent(one.matches()) - percent(one.maia_matches)),
            mean(group, |one| percent(one.engine_matches)).mean,
            mean(group, |one| -f64::from(one.prediction.probability(one.played)).ln()),
            mean(group, |one| -one.maia_probability.max(1e-6).ln()).mean,
        );
    }
    println!(
        "\n| positions | clock spent on a move, % | people | rank correlation |\n{}|",
        "| --- ".repeat(4)
    );
    for (name, group) in &groups {
        println!(
            "| {name} | {:.2} | {:.2} | {:.2} |",
            mean(group, |one| 100.0 * f64::from(one.prediction.think()) / one.clock().max(1.0)),
            mean(group, |one| 100.0 * one.think / one.clock().max(1.0)),
            rank_correlation(group.iter().map(|one| (f64::from(one.prediction.think()), one.think))),
        );
    }
}
