//! Kibitz's losses against those that follow from the Lichess server's evaluations.

use anyhow::Result;
use kibitz_chess::{
    game::Game,
    ply::{ByPly, Ply},
    score::Score,
};
use shakmaty::{Color, Position};

use crate::corpus;

fn server_score(game: &Game, ply: Ply) -> Option<Score> {
    let text = game
        .line()
        .steps
        .get(ply.checked_sub(1)?.index())?
        .comment
        .split_once("[%eval ")?
        .1
        .split([']', ','])
        .next()?;
    Some(match text.strip_prefix('#') {
        Some(moves) => Score::Mate {
            winner: Color::from_white(!moves.starts_with('-')),
            moves: moves.trim_start_matches('-').parse().ok()?,
        },
        None => Score::Centipawns((text.parse::<f64>().ok()? * 100.0).round() as i32),
    })
}

fn band(loss: f64) -> usize {
    [5.0, 10.0, 20.0].iter().filter(|&&edge| loss > edge).count()
}

pub fn check(games: &[Game]) -> Result<()> {
    let (mut moves, mut same_band, mut large, mut marked) = (0, 0, 0, 0);
    for (game, analysis) in games.iter().zip(corpus::analyse(games)?) {
        let review = analysis.review();
        for (ply, position) in game.positions().iter().by_ply() {
            let chance = |ply| Some(server_score(game, ply)?.win_chance(position.turn()));
            let (Some(before), Some(after), Some(verdict)) =
                (chance(ply), chance(ply + 1), review.verdict(ply))
            else {
                continue;
            };
            let theirs = before.drop_to(after).points();
            moves += 1;
            same_band += usize::from(band(theirs) == band(verdict.loss.points()));
            large += usize::from(theirs > 20.0);
            marked += usize::from(theirs > 20.0 && verdict.class.is_serious());
        }
    }
    println!(
        "same band of loss: {same_band} of {moves} moves ({:.1}%)",
        100.0 * same_band as f64 / moves as f64
    );
    println!(
        "its losses over 20 marked Mistake, Miss or Blunder: {marked} of {large} ({:.1}%)",
        100.0 * marked as f64 / large as f64
    );
    Ok(())
}
