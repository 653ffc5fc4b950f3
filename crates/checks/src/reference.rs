//! The benchmark's games: the nodes that their reviews take, and their losses against a much deeper search.

use std::{fs, path::Path};

use anyhow::Result;
use kibitz_chess::{ply::Ply, score::Score};
use kibitz_review::evaluations::Run;
use serde::Deserialize;
use shakmaty::{Color, Position, uci::UciMove};

use crate::corpus;

#[derive(Deserialize)]
struct Reference {
    /// For the side to move, like `mate`.
    cp: Option<i32>,
    mate: Option<i32>,
    best: Option<UciMove>,
}

impl Reference {
    /// With the side to move taken for White.
    fn score(&self) -> Score {
        match self.mate {
            Some(moves) => {
                Score::Mate { winner: Color::from_white(moves > 0), moves: moves.unsigned_abs() as u16 }
            }
            None => Score::Centipawns(self.cp.unwrap_or(0)),
        }
    }
}

pub fn check(data: &Path) -> Result<()> {
    let games = corpus::read(&data.join("bench/baseline.pgn"))?;
    let references: Vec<Vec<Reference>> =
        serde_json::from_slice(&fs::read(data.join("bench/baseline-reference.json"))?)?;
    let (mut errors, mut nodes) = (Vec::new(), [0; 4]);
    for ((game, analysis), reference) in games.iter().zip(corpus::analyse(&games)?).zip(references) {
        let review = analysis.review();
        for (ply, ((played, position), pair)) in
            game.moves().zip(game.positions()).zip(reference.windows(2)).enumerate()
        {
            let is_best = pair[0].best.is_some_and(|best| best.to_move(&position).ok() == Some(played));
            let theirs = if is_best || position.legal_moves().len() == 1 {
                0.0
            } else {
                pair[0]
                    .score()
                    .win_chance(Color::White)
                    .drop_to(pair[1].score().win_chance(Color::Black))
                    .points()
            };
            errors.extend(review.verdict(Ply(ply)).map(|verdict| (verdict.loss.points() - theirs).abs()));
        }
        for (sum, Run { evaluations, .. }) in nodes.iter_mut().zip(analysis.evaluations().by_pass()) {
            *sum += evaluations.iter().map(|found| found.nodes).sum::<u64>();
        }
    }
    let [preview, first, second, offer] = nodes.map(|count| count as f64 / 1e6);
    println!(
        "nodes: {:.1} M (preview {preview:.1}, first {first:.1}, second {second:.1}, offer {offer:.1})",
        preview + first + second + offer
    );
    println!(
        "mean error of loss: {:.2} over {} moves",
        errors.iter().sum::<f64>() / errors.len() as f64,
        errors.len()
    );
    Ok(())
}
