//! What makes a puzzle hard, as numbers. They come from the moves alone, so Lichess's puzzles and ours are seen alike.

use anyhow::{Context, Result};
use kibitz_chess::{
    ply::Ply,
    tactics::{self, exchange::capture_gain, material_balance},
    timeline::Timeline,
};
use kibitz_engines::{engines::Engines, predict::predict};
use kibitz_human::{model::Model, situation::Situation};
use kibitz_review::engine::{job::Job, limits::Limits};
use shakmaty::{Move, Position, uci::UciMove};

use crate::self_play::conditions;

/// The policy network is asked at these ratings, and the whole model at the last but one.
const RATINGS: [u16; 3] = [1000, 1700, 2500];
const SEARCH_DEPTH: u8 = 7;
/// So many of the solver's moves are described one by one.
const DESCRIBED: usize = 2;
const LEAST_SHARE: f32 = 1e-4;

/// One move of the solver's.
struct Step {
    /// The log of its probability: by the policy at each rating, and then by the whole model.
    logs: Vec<f32>,
    shape: Vec<f32>,
}

fn until(line: &Timeline, ply: Ply) -> Timeline {
    let moves = line.moves().iter().take(ply.index()).copied().map(UciMove::from_chess960);
    Timeline::play(&line.position(Ply::START).clone().into(), moves)
}

fn policy(model: &Model, line: &Timeline, ply: Ply, rating: u16) -> Vec<(Move, f32)> {
    let earlier = &line.moves()[..ply.index()];
    model.policy_net.ranked(&Situation::of_legal(line.position(Ply::START), earlier, conditions(rating)))
}

/// Any mate solves a puzzle that ends in one.
fn log_share(line: &Timeline, ply: Ply, shares: impl IntoIterator<Item = (Move, f32)>) -> f32 {
    let mates = |played: Move| tactics::after(line.position(ply), played).is_checkmate();
    let solves = |played: Move| played == line.moves()[ply] || mates(played);
    shares
        .into_iter()
        .filter(|(played, _)| solves(*played))
        .map(|(_, share)| share)
        .sum::<f32>()
        .max(LEAST_SHARE)
        .ln()
}

fn step(model: &Model, engine: &mut Engines, line: &Timeline, ply: Ply) -> Result<Step> {
    let (position, played, so_far) = (line.position(ply), line.moves()[ply], until(line, ply));
    let policies = RATINGS.map(|rating| policy(model, line, ply, rating));
    let whole = predict(model, engine, &so_far, Situation::at_end(&so_far, conditions(RATINGS[1]))?)?;
    let mut logs = Vec::from_iter(policies.iter().map(|own| log_share(line, ply, own.iter().copied())));
    logs.push(log_share(line, ply, whole.moves.iter().map(|own| (own.played, own.probability))));
    let (from, us, legal) =
        (played.from().context("a move has a start")?, position.turn(), position.legal_moves());
    let checks = |own: &&Move| tactics::after(position, **own).is_check();
    let forward =
        us.relative_rank(played.to().rank()).to_u32() as i32 - us.relative_rank(from.rank()).to_u32() as i32;
    let counts = [
        policies[1].iter().position(|(own, _)| *own == played).unwrap_or(legal.len()) as i32,
        played.role() as i32,
        tactics::haul(played),
        capture_gain(position, played),
        forward,
        from.distance(played.to()) as i32,
        i32::from(position.is_check()),
        i32::from(line.position(ply + 1).is_check()),
        i32::from(line.moves()[ply.saturating_sub(1)].to() == played.to()),
        legal.len() as i32,
        legal.iter().filter(checks).count() as i32,
        position.capture_moves().len() as i32,
        line.position(ply + 1).legal_moves().len() as i32,
    ];
    let rival = whole.moves.iter().find(|own| own.played != played).map_or(0.0, |own| own.probability);
    Ok(Step {
        logs,
        shape: counts.into_iter().map(|count| count as f32).chain([rival, whole.think()]).collect(),
    })
}

/// `line` is the opponent's move, and then the solution.
pub fn of(model: &Model, engine: &mut Engines, line: &Timeline) -> Result<Vec<f32>> {
    let (first, end) = (Ply(1), line.end());
    let own = line.move_plies().skip(1).step_by(2);
    let steps: Vec<Step> = own.clone().map(|ply| step(model, engine, line, ply)).collect::<Result<_>>()?;
    let (opening, last) = steps.first().zip(steps.last()).context("a puzzle has a solution")?;
    let mut features = Vec::new();
    for view in 0..opening.logs.len() {
        let logs = || steps.iter().map(|step| step.logs[view]);
        features.extend([logs().sum(), logs().fold(0.0, f32::min), opening.logs[view], last.logs[view]]);
    }
    for step in (0..DESCRIBED).map(|index| steps.get(index).unwrap_or(last)).chain([last]) {
        features.extend(step.shape.iter().chain(&step.logs[1..2]));
    }

    let theirs = line.move_plies().step_by(2);
    let replies =
        Vec::from_iter(theirs.map(|ply| log_share(line, ply, policy(model, line, ply, RATINGS[1]))));
    features.extend([replies[0], replies[1..].iter().sum(), replies.get(1).copied().unwrap_or(0.0)]);

    let (position, us) = (line.position(first), line.turn(first));
    let depths = engine.search(Job::new(line, [first], Limits::new(SEARCH_DEPTH, 1)))?;
    let finds =
        depths.iter().filter_map(|found| found.best()).filter(|best| best.starts_with(line.moves()[first]));
    let chances = [depths.first(), depths.last()].map(|found| found.and_then(|found| found.best()));
    features.extend(chances.map(|best| best.map_or(50.0, |best| best.score.win_chance(us).percent() as f32)));

    let balance = |ply: Ply| material_balance(line.position(ply).board(), us);
    let is_quiet = |ply: &Ply| !line.moves()[*ply].is_capture() && !line.position(*ply + 1).is_check();
    let board = position.board();
    let counts = [
        finds.count() as i32,
        steps.len() as i32,
        own.filter(is_quiet).count() as i32,
        i32::from(line.position(end).is_checkmate()),
        balance(first),
        balance(end),
        balance(end) - balance(first),
        first.until(end).map(balance).min().unwrap_or(0) - balance(first),
        board.occupied().count() as i32,
        (board.occupied() & !board.pawns()).count() as i32,
        board.queens().count() as i32,
        tactics::haul(line.moves()[Ply::START]),
    ];
    features.extend(counts.map(|count| count as f32));
    Ok(features)
}
