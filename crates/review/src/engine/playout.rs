//! Playing a position on, which tells a win from a fortress that only scores like one.

use kibitz_chess::{score::Score, timeline::Timeline};
use shakmaty::uci::UciMove;

use super::{
    evaluation::{EngineLine, Evaluation},
    limits::Limits,
};

pub(super) const LIMITS: Limits = Limits::fixed(10, 8000);
const MOST_PLIES: usize = 200;
/// With less, in centipawns, the win has gone.
const LEAST_LEAD: u32 = 100;

/// Until a mate is in sight, the rules end the game, or the lead has gone. `timeline` has the moves of `done`.
pub(super) fn goes_on(timeline: &Timeline, done: &[Evaluation]) -> bool {
    let score = done.last().and_then(Evaluation::best).map(|line| line.score);
    matches!(score, Some(Score::Centipawns(white)) if white.unsigned_abs() >= LEAST_LEAD)
        && timeline.ending(timeline.end()).is_none()
        && done.len() < MOST_PLIES
}

pub(super) fn result(timeline: &Timeline, done: &[Evaluation]) -> Option<Evaluation> {
    let (first, last) = (done.first()?, done.last()?.best()?);
    let is_drawn = timeline.ending(timeline.end()).is_some_and(|ending| ending.result().winner().is_none());
    let moves =
        timeline.moves().iter().skip(first.ply.index()).copied().map(UciMove::from_chess960).collect();
    let line = EngineLine { score: if is_drawn { Score::LEVEL } else { last.score }, moves };
    let nodes = done.iter().map(|found| found.nodes).sum();
    Some(Evaluation { ply: first.ply, depth: LIMITS.depth, nodes, lines: vec![line] })
}
