//! A result that is said to go against the last position.

use anyhow::{Context, Result, bail, ensure};
use kibitz_chess::{game::tags::GameResult, ply::Ply, score::Band};
use kibitz_coach::early_end::{EarlyEnd, Manner};
use shakmaty::Position;

use super::{
    Scene,
    board::{Walk, balance, settled_for, surplus},
    combination,
    played::{Setting, lists_match},
};

pub fn claims(scene: &Scene, early_end: &EarlyEnd) -> Vec<Result<()>> {
    let mut claims = vec![result(scene, early_end), standing(scene, early_end)];
    if let Some(found) = &early_end.combination {
        let engine = scene.reply_line();
        let setting = Setting {
            start: scene.after(),
            winner: early_end.side,
            engine: Some(&engine),
            history: &scene.positions[..=scene.ply.index()],
            last: Some(scene.played),
        };
        claims.extend(combination::claims(&setting, found));
    }
    if let Some((more, fewer)) = &early_end.surplus {
        claims.push(Walk::new(scene.after(), &early_end.line).and_then(|walk| {
            let (end, side) = (walk.end(), early_end.side);
            ensure!(lists_match(more, fewer, |role| surplus(end, side, role)), "the material is different");
            ensure!(balance(end, side) > 0 && settled_for(end, side) > 0, "that side does not stay ahead");
            Ok(())
        }));
    }
    claims
}

fn result(scene: &Scene, early_end: &EarlyEnd) -> Result<()> {
    ensure!(scene.ply + 1 == Ply(scene.game.plies()), "the game goes on");
    let result = scene.game.tags.result();
    let termination = scene.game.tags.get("Termination").unwrap_or_default().to_lowercase();
    let on_time = termination.contains("time");
    let is_loss = result.winner() == Some(!early_end.side) && !scene.after().is_checkmate();
    let fits = match early_end.manner {
        Manner::Drawn => result == GameResult::Draw,
        Manner::Flagged => is_loss && on_time,
        Manner::Resigned => is_loss && (termination == "normal" || termination.contains("resign")),
        Manner::Lost => is_loss,
        other => bail!("no check for {other:?}"),
    };
    ensure!(fits, "the game ended {result} ({termination})");
    Ok(())
}

fn standing(scene: &Scene, early_end: &EarlyEnd) -> Result<()> {
    let score = scene.review.point(scene.ply + 1).context("the last position has no score")?.score;
    let band = score.win_chance(early_end.side).band();
    ensure!(
        if early_end.was_winning { band == Band::Winning } else { band != Band::Losing },
        "it is {band:?}"
    );
    let (shown, whole) =
        (Walk::new(scene.after(), &early_end.line)?, Walk::new(scene.after(), &scene.reply_line().moves)?);
    ensure!(whole.moves.starts_with(&shown.moves), "the line is not the start of the engine's");
    Ok(())
}
