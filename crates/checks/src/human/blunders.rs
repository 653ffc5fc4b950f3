//! How often a move drawn from the model blunders, against people in the same positions.

use anyhow::{Context, Result};
use fastrand::Rng;
use kibitz_chess::timeline::Timeline;
use kibitz_engines::{engines::Engines, parallel::in_parallel, predict::predict};
use kibitz_human::model::Model;
use kibitz_review::engine::{evaluation::EngineLine, job::Job, limits::Limits};
use kibitz_train::corpus::Played;
use shakmaty::Move;

use super::{BANDS, JUDGE_DEPTH};
use crate::statistics::{Estimate, percent};

const BLUNDER: f64 = 20.0;

/// The line that starts with `played` or, with none, the best line.
fn judge(engine: &mut Engines, timeline: &Timeline, played: Option<Move>) -> Result<EngineLine> {
    let job = Job::new(timeline, [timeline.end()], Limits::new(JUDGE_DEPTH, 1));
    let mut found = engine.search(match played {
        Some(played) => job.among([played]),
        None => job,
    })?;
    found.pop().and_then(|mut found| found.lines.pop()).context("the engine gave no line")
}

pub fn check(games: &[Played], model: &Model, plies_a_band: usize, from: u16) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    println!("\n| rating | plies | blunders, % | people | ratio |\n{}|", "| --- ".repeat(5));
    for (name, band) in BANDS {
        let mut plies: Vec<(usize, usize, f32)> = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let own = (0..game.moves.len()).filter(|&ply| band.contains(&game.conditions(ply).ratings[0]));
            plies.extend(own.map(|ply| (index, ply, rng.f32())));
        }
        rng.shuffle(&mut plies);
        plies.truncate(plies_a_band);
        // Only after the draw, so that a band's plies do not depend on `from`.
        if band.end <= from {
            continue;
        }
        let blundered = in_parallel(&plies, |engine, &(index, ply, share)| {
            let (game, timeline) = (&games[index], games[index].timeline(ply));
            let chance = |line: &EngineLine| line.score.win_chance(Played::mover(ply)).percent();
            let best = judge(engine, &timeline, None)?;
            if chance(&best) <= BLUNDER {
                return Ok([false; 2]);
            }
            let prediction = predict(model, engine, &timeline, game.situation(ply))?;
            let (drawn, played) = (prediction.sample(share).context("no move")?.played, game.moves[ply]);
            let mut blunders = |of: Move| {
                anyhow::Ok(
                    !best.starts_with(of)
                        && chance(&best) - chance(&judge(engine, &timeline, Some(of))?) > BLUNDER,
                )
            };
            let person = blunders(played)?;
            Ok([if drawn == played { person } else { blunders(drawn)? }, person])
        })?;
        let [ours, people] = [0, 1].map(|who| {
            Estimate::of(plies.iter().zip(&blundered).map(|(ply, both)| (ply.0, percent(both[who]))))
        });
        println!("| {name} | {} | {ours:.2} | {people:.2} | {:.2} |", plies.len(), ours.mean / people.mean);
    }
    Ok(())
}
