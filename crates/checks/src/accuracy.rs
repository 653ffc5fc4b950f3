//! The accuracy formula against Lichess's own numbers, given Lichess's own inputs.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use kibitz_chess::{ply::Ply, score::Score};
use kibitz_review::grading::accuracy;
use serde::Deserialize;
use serde_json::Value;
use shakmaty::{ByColor, Color};

/// As many as the formula is known to reproduce.
const GAME_VALUES_REPRODUCED: usize = 330;

#[derive(Deserialize)]
struct Vectors {
    cases: Vec<Value>,
}

#[derive(Deserialize)]
struct AnalysedGame {
    evals: Vec<Eval>,
    white: Side,
    black: Side,
}

#[derive(Deserialize)]
struct Eval {
    cp: Option<i32>,
    mate: Option<i32>,
}

#[derive(Deserialize)]
struct Side {
    accuracy: f64,
}

/// Lichess starts at +15, clamps at ±1000, and takes the plain drop between positions as the loss.
fn as_lichess(first: Color, centipawns: impl IntoIterator<Item = i32>) -> ByColor<Option<f64>> {
    let scores: Vec<Score> =
        [15].into_iter().chain(centipawns).map(|cp| Score::Centipawns(cp.clamp(-1000, 1000))).collect();
    let mover = |ply: Ply| if ply.index().is_multiple_of(2) { first } else { !first };
    let graph: Vec<_> = scores.iter().map(|score| score.win_chance(Color::White)).collect();
    let losses: Vec<_> = (scores.windows(2).enumerate())
        .map(|(ply, pair)| pair[0].win_chance(mover(Ply(ply))).drop_to(pair[1].win_chance(mover(Ply(ply)))))
        .collect();
    let moves = accuracy::weigh(&graph, &losses);
    ByColor::new_with(|color| {
        accuracy::of_moves((0..moves.len()).filter(|&ply| mover(Ply(ply)) == color).map(|ply| moves[ply]))
    })
}

pub fn check(data: &Path) -> Result<()> {
    let vectors: Vectors = serde_json::from_slice(&fs::read(data.join("review/accuracy-vectors.json"))?)?;
    for case in &vectors.cases {
        let first = Color::from_white(case["start_colour"] == "white");
        let found = as_lichess(first, serde_json::from_value::<Vec<i32>>(case["cps"].clone())?);
        let agrees = match found.white.zip(found.black) {
            None => case["white"].is_null(),
            Some((white, black)) => [("white", white), ("black", black)].into_iter().all(|(side, found)| {
                let expected = case[side].as_f64().zip(case["tolerance"][side].as_f64());
                expected.is_some_and(|(expected, tolerance)| (found - expected).abs() <= tolerance)
            }),
        };
        ensure!(agrees, "accuracy of {}: {found:?}", case["name"]);
    }

    let (mut close, mut total) = (0, 0);
    for line in fs::read_to_string(data.join("review/lichess-accuracy.jsonl"))?.lines() {
        let game: AnalysedGame = serde_json::from_str(line)?;
        let centipawns =
            game.evals.iter().filter_map(|eval| eval.cp.or(eval.mate.map(|mate| 1000 * mate.signum())));
        let found = as_lichess(Color::White, centipawns);
        for (found, expected) in [(found.white, game.white), (found.black, game.black)] {
            total += 1;
            close += usize::from(found.is_some_and(|found| (found - expected.accuracy).abs() <= 0.5));
        }
    }
    println!("accuracy: all {} vectors, and {close} of {total} game values within 0.5", vectors.cases.len());
    ensure!(close >= GAME_VALUES_REPRODUCED, "expected at least {GAME_VALUES_REPRODUCED}");
    Ok(())
}
