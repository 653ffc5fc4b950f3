//! Results, on the validation positions.

use kibitz_human::outcome::Outcome;

use super::positions::Answered;
use crate::statistics::{Estimate, percent};

const TENTHS: usize = 10;

pub fn print(all: &[Answered], title: &str, outcome: fn(&Answered) -> Outcome) {
    let chances = |one: &Answered| {
        let Outcome { win, draw, loss } = outcome(one);
        [win, draw, loss].map(f64::from)
    };
    let model =
        |one: &Answered| percent(chances(one).iter().all(|chance| *chance <= chances(one)[one.result]));
    // The engine gets the width of "drawn" that suits it best on these very positions.
    let engine = |one: &Answered, drawn: f64| {
        let foreseen = if (one.chance - 50.0).abs() < drawn {
            1
        } else if one.chance > 50.0 {
            0
        } else {
            2
        };
        percent(foreseen == one.result)
    };
    let mean = |value: &dyn Fn(&Answered) -> f64| Estimate::of(all.iter().map(|one| (one.game, value(one))));
    let score = |drawn: f64| mean(&|one| engine(one, drawn)).mean;
    let drawn = [0.0, 0.1, 0.5, 1.0, 2.0, 5.0]
        .into_iter()
        .max_by(|a, b| score(*a).total_cmp(&score(*b)))
        .unwrap_or(0.0);
    println!(
        "\nResult predicted {title}: {}%; by Stockfish's evaluation alone {:.1}%; lead {}",
        mean(&model),
        score(drawn),
        mean(&|one| model(one) - engine(one, drawn))
    );
    println!("\n| chance given to a result, % | count | mean | came true |\n{}|", "| --- ".repeat(4));
    let mut error = 0.0;
    for tenth in 0..TENTHS {
        let given: Vec<(usize, f64, bool)> = all
            .iter()
            .flat_map(|one| {
                chances(one)
                    .into_iter()
                    .enumerate()
                    .map(|(end, chance)| (one.game, chance, end == one.result))
            })
            .filter(|(_, chance, _)| ((chance * TENTHS as f64) as usize).min(TENTHS - 1) == tenth)
            .collect();
        let said = Estimate::of(given.iter().map(|(game, chance, _)| (*game, 100.0 * chance))).mean;
        let seen = Estimate::of(given.iter().map(|(game, _, came)| (*game, percent(*came))));
        error += (said - seen.mean).abs() * given.len() as f64 / (3 * all.len()) as f64;
        println!("| {}–{} | {} | {said:.1} | {seen} |", 10 * tenth, 10 * tenth + 10, given.len());
    }
    println!("\nMean calibration error: {error:.1} points");
}
