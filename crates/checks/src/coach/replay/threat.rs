//! What would happen if a side passed: threats made, stopped or ignored, and zugzwang.

use anyhow::{Context, Result, ensure};
use kibitz_coach::{combination::Combination, gain::Gain};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Chess, Position};

use super::{
    act::Act,
    board::{Walk, balance, centipawns, exchange, forces_mate, legal, passed, settled_for},
    combination,
    played::{PROVABLE_MATE, Setting},
    zugzwang::MARGIN,
};

/// The claims of a combination that starts once the side to move in `position` has passed.
fn after_pass(position: &Chess, search: Option<&EngineLine>, found: &Combination) -> Vec<Result<()>> {
    let start = match passed(position) {
        Ok(start) => start,
        Err(fault) => return vec![Err(fault)],
    };
    // The engine's first choice need not be the only threat.
    let engine = search.filter(|line| line.moves.starts_with(&found.line));
    combination::claims(
        &Setting { start: &start, winner: start.turn(), engine, history: &[], last: None },
        found,
    )
}

pub fn made(act: &Act, found: &Combination) -> Vec<Result<()>> {
    after_pass(&act.after, act.threat_after, found)
}

pub fn parried(act: &Act, found: &Combination) -> Vec<Result<()>> {
    let mut claims = after_pass(act.before, act.threat_before, found);
    claims.push(is_stopped(act, found));
    claims
}

fn is_stopped(act: &Act, found: &Combination) -> Result<()> {
    let (enemy, score) = (!act.side, act.line.as_ref().map(|line| line.score));
    if let Gain::Mate(moves, _) = found.gain {
        let mates = |&next: &_| forces_mate(&act.after, next, moves.min(PROVABLE_MATE));
        ensure!(!act.after.legal_moves().iter().any(mates), "mate follows just as fast");
        let left = score.and_then(|score| score.mate_for(enemy));
        ensure!(left.is_none_or(|left| usize::from(left) > moves), "the engine mates just as fast");
        return Ok(());
    }
    let threatened = Walk::new(&passed(act.before)?, &found.line)?;
    let Ok(again) = Walk::new(&act.after, &found.line) else { return Ok(()) };
    let level = balance(act.before, enemy);
    let gain = balance(threatened.end(), enemy) - level;
    if settled_for(again.end(), enemy) - level < gain {
        return Ok(());
    }
    // The same moves still win it, so the engine has to know a defence.
    let line = act.line.as_ref().context("the threat still works")?;
    let walk = Walk::new(act.before, &line.moves)?;
    let is_carried_out =
        line.moves.get(1) == found.line.first() && walk.gain(enemy, found.line.len() + 1) >= gain;
    ensure!(!is_carried_out, "the engine carries the threat out");
    if let Some(threat) = act.threat_before {
        let saved = centipawns(line.score, act.side) - centipawns(threat.score, act.side);
        ensure!(saved >= MARGIN, "the threat still works, and the move is no better than a pass");
    }
    Ok(())
}

/// The winner's first move in `found` must have been a threat in `before` already.
pub fn ignored(before: &Chess, search: Option<&EngineLine>, found: &Combination) -> Result<()> {
    let start = passed(before)?;
    let uci = *found.line.get(found.first).context("the winner has no move")?;
    let stroke = legal(&start, uci).context("it was not possible before")?;
    let actual = Walk::new(before, &found.line)?;
    let real = *actual.moves.get(found.first).context("the winner has no move")?;
    let was_searched = search.is_some_and(|line| line.moves.first() == Some(&uci));
    let works = if let Gain::Mate(moves, _) = found.gain {
        forces_mate(&start, stroke, moves.min(PROVABLE_MATE))
    } else {
        ensure!(stroke.capture() == real.capture(), "the move changes what stands on that square");
        let was_as_safe = exchange(&start, stroke) >= exchange(actual.at(found.first), real).min(0);
        let same_moves = Walk::new(&start, &found.line[found.first..]);
        let wins = same_moves.is_ok_and(|walk| walk.gain(start.turn(), walk.moves.len()) > 0);
        exchange(&start, stroke) > 0 || was_as_safe && wins
    };
    ensure!(was_searched || works, "it was no threat before");
    Ok(())
}
