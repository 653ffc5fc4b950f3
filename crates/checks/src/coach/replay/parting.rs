//! A result that is said to go against the last position.

use anyhow::{Context, Result, bail, ensure};
use kibitz_chess::{game::GameResult, score::Band};
use kibitz_coach::{Manner, Parting};
use shakmaty::Position;

use super::{
    Scene,
    board::{Walk, balance, settled_for, surplus},
    combination::{self, Setting, lists_match},
};

pub fn claims(scene: &Scene, parting: &Parting) -> Vec<Result<()>> {
    let mut claims = vec![result(scene, parting), standing(scene, parting)];
    if let Some(found) = &parting.combination {
        let engine = scene.reply_line();
        let setting = Setting {
            start: scene.after(),
            winner: parting.side,
            engine: Some(&engine),
            history: &scene.positions[..=scene.ply],
            last: Some(scene.played),
        };
        claims.extend(combination::claims(&setting, found));
    }
    if let Some((more, fewer)) = &parting.surplus {
        claims.push(Walk::new(scene.after(), &parting.line).and_then(|walk| {
            let (end, side) = (walk.end(), parting.side);
            ensure!(lists_match(more, fewer, |role| surplus(end, side, role)), "the material is different");
            ensure!(balance(end, side) > 0 && settled_for(end, side) > 0, "that side does not stay ahead");
            Ok(())
        }));
    }
    claims
}

fn result(scene: &Scene, parting: &Parting) -> Result<()> {
    ensure!(scene.ply + 1 == scene.game.plies(), "the game goes on");
    let result = scene.game.tags.result();
    let termination = scene.game.tags.get("Termination").unwrap_or_default().to_lowercase();
    let on_time = termination.contains("time");
    let is_loss = result.winner() == Some(!parting.side) && !scene.after().is_checkmate();
    let fits = match parting.manner {
        Manner::Drawn => result == GameResult::Draw,
        Manner::Flagged => is_loss && on_time,
        Manner::Resigned => is_loss && (termination == "normal" || termination.contains("resign")),
        Manner::Lost => is_loss,
        other => bail!("no check for {other:?}"),
    };
    ensure!(fits, "the game ended {result} ({termination})");
    Ok(())
}

fn standing(scene: &Scene, parting: &Parting) -> Result<()> {
    let score = scene.review.point(scene.ply + 1).context("the last position has no score")?.score;
    let band = score.win_chance(parting.side).band();
    ensure!(if parting.was_winning { band == Band::Winning } else { band != Band::Losing }, "it is {band:?}");
    let (shown, whole) =
        (Walk::new(scene.after(), &parting.line)?, Walk::new(scene.after(), &scene.reply_line().moves)?);
    ensure!(whole.moves.starts_with(&shown.moves), "the line is not the start of the engine's");
    Ok(())
}
