//! Lichess's open accuracy formula.

use kibitz_chess::{
    ply::ByPly,
    score::{Loss, WinChance},
};

/// One move's accuracy and how much it counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeightedMove {
    accuracy: f64,
    tension: f64,
}

/// Pairs each move's loss with the tension round it. `graph` has one more entry than `losses`.
pub fn weigh(graph: &[WinChance], losses: &[Loss]) -> Vec<WeightedMove> {
    let window = (losses.len() / 10).clamp(2, 8);
    losses
        .iter()
        .by_ply()
        .map(|(ply, &loss)| {
            let near: Vec<f64> = graph
                .iter()
                .skip(((ply + 2).saturating_sub(window)).index())
                .take(window)
                .map(|win| win.percent())
                .collect();
            WeightedMove { accuracy: of_move(loss), tension: standard_deviation(&near).clamp(0.5, 12.0) }
        })
        .collect()
}

pub fn of_move(loss: Loss) -> f64 {
    if loss == Loss::NONE {
        return 100.0;
    }
    let curve =
        103.166_810_071_164_9 * libm::exp(-0.043_544_153_867_539_51 * loss.points()) - 3.166_924_740_191_411;
    (curve + 1.0).clamp(0.0, 100.0)
}

/// The accuracy of one player's moves, if there are any.
pub fn of_moves(moves: impl IntoIterator<Item = WeightedMove>) -> Option<f64> {
    let (mut count, mut reciprocals, mut weighted, mut weights) = (0.0, 0.0, 0.0, 0.0);
    for WeightedMove { accuracy, tension } in moves {
        count += 1.0;
        reciprocals += 1.0 / accuracy.max(1.0);
        weighted += accuracy * tension;
        weights += tension;
    }
    (count > 0.0).then(|| ((count / reciprocals + weighted / weights) / 2.0).min(100.0))
}

fn standard_deviation(values: &[f64]) -> f64 {
    let count = values.len().max(1) as f64;
    let mean = values.iter().sum::<f64>() / count;
    libm::sqrt(values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count)
}
