//! Every line of every guide to an opening, held against the real engine.

use anyhow::{Context, Result};
use kibitz_app::openings::guides::Guide;
use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use kibitz_engines::{engines::Engines, parallel::in_parallel};
use kibitz_review::engine::{job::Job, limits::Limits};
use shakmaty::{Position, uci::UciMove};

const DEPTH: u8 = 12;
/// In points of win chance.
const MOST_SOUND_LOSS: f64 = 7.0;
const LEAST_TRAP_LOSS: f64 = 10.0;
/// In percent. The side that fell into the trap has no more, to the end of its punishment.
const MOST_LEFT: f64 = 36.0;

/// The line, and the chance of winning of the side to move in each of its positions from `first` on.
fn chances(engine: &mut Engines, moves: &[UciMove], first: usize) -> Result<(Timeline, Vec<f64>)> {
    let line = Timeline::play(&Start::default(), moves.iter().copied());
    let found = engine.search_deepest(Job::new(
        &line,
        line.position_plies().skip(first).rev(),
        Limits::new(DEPTH, 1),
    ))?;
    let chance = |ply: Ply| {
        let best = found.iter().find(|own| own.ply == ply).and_then(|own| own.best());
        best.map(|own| own.score.win_chance(line.turn(ply)).percent())
            .or(line.position(ply).is_checkmate().then_some(0.0))
    };
    let all = line
        .position_plies()
        .skip(first)
        .map(chance)
        .collect::<Option<_>>()
        .context("a position was not searched")?;
    Ok((line, all))
}

fn faults(engine: &mut Engines, guide: &Guide) -> Result<Vec<String>> {
    let loss = |pair: &[f64]| pair[0] - (100.0 - pair[1]);
    let (line, model) = chances(engine, &guide.model_line(), guide.moves.len())?;
    let moves = model.windows(2).zip(&line.moves()[guide.moves.len()..]);
    let mut faults = Vec::from_iter(
        moves
            .filter(|(pair, _)| loss(pair) > MOST_SOUND_LOSS)
            .map(|(pair, played)| format!("{}: {played} loses {:.0}", guide.key, loss(pair))),
    );

    let (_, trap) = chances(engine, &[&guide.trap[..], &guide.punishment].concat(), guide.trap.len() - 1)?;
    let victims =
        trap.iter().enumerate().skip(1).map(|(index, own)| if index % 2 == 0 { *own } else { 100.0 - own });
    if loss(&trap) < LEAST_TRAP_LOSS
        || victims.fold(0.0, f64::max) > MOST_LEFT
        || !guide.trap.starts_with(&guide.moves)
    {
        faults.push(format!("{}: the trap goes {trap:.0?}", guide.key));
    }
    Ok(faults)
}

#[test]
fn model_lines_are_sound_and_traps_work() {
    assert_eq!(Guide::all().len(), 60);
    assert_eq!(in_parallel(Guide::all(), faults).unwrap().concat(), [""; 0]);
}
