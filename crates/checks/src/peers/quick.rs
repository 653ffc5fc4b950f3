//! A review with shallower searches, which takes a small part of the nodes.

use anyhow::{Context, Result};
use kibitz_chess::game::Game;
use kibitz_engines::{engines::Engines, parallel::in_parallel};
use kibitz_review::{
    analysis::{plan::Analysis, urgency::Focus},
    evaluations::{Pass, Run},
};

use crate::corpus;

pub const DEPTH: u8 = 10;
const PREVIEW_DEPTH: u8 = 6;

fn review(engine: &mut Engines, game: &Game) -> Result<Vec<Run>> {
    let mut analysis = Analysis::new(game, []);
    while let Some((task, job)) = analysis.take(Focus::default()) {
        // A playout changes no figure, and is no plain list of searches.
        if task.pass != Pass::Playout {
            let job = job.no_deeper_than(if task.pass == Pass::Preview { PREVIEW_DEPTH } else { DEPTH });
            analysis.finish(task, engine.search_deepest(job)?).context("the engine left out a search")?;
        }
    }
    Ok(analysis.evaluations().by_pass().into())
}

pub fn analyse(games: &[Game]) -> Result<Vec<Analysis>> {
    in_parallel(games, |engine, game| {
        Ok(Analysis::new(game, corpus::cached(game, "quick", || review(engine, game))?))
    })
}
