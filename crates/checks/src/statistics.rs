//! Means with their intervals, for samples that come in clusters.

use std::{collections::BTreeMap, fmt};

/// A mean and half of its 95% interval.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    /// Each value comes with its game, since the positions of one game are not independent.
    pub fn of(values: impl IntoIterator<Item = (usize, f64)>) -> Estimate {
        let mut games = BTreeMap::<usize, (f64, f64)>::new();
        for (game, value) in values {
            let (sum, count) = games.entry(game).or_default();
            (*sum, *count) = (*sum + value, *count + 1.0);
        }
        let (sum, count) = games.values().fold((0.0, 0.0), |all, own| (all.0 + own.0, all.1 + own.1));
        let mean = sum / count;
        let spread: f64 = games.values().map(|(sum, count)| (sum - mean * count).powi(2)).sum();
        Estimate { mean, margin: 1.96 * spread.sqrt() / count }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.digits$} ± {:.digits$}", self.mean, self.margin, digits = f.precision().unwrap_or(1))
    }
}

pub fn percent(holds: bool) -> f64 {
    if holds { 100.0 } else { 0.0 }
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value)
    };
    values.iter().map(|value| (rank(value) as f64 - values.len() as f64) / 2.0).collect()
}

/// Spearman's.
pub fn rank_correlation(pairs: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    let (first, second): (Vec<f64>, Vec<f64>) = pairs.into_iter().unzip();
    let (first, second) = (ranks(&first), ranks(&second));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_within_a_game_do_not_narrow_the_interval() {
        let once = [(0, 0.0), (1, 100.0), (2, 100.0), (3, 0.0)];
        assert_eq!(Estimate::of(once).to_string(), "50.0 ± 49.0");
        assert_eq!(Estimate::of(once.repeat(9)).to_string(), "50.0 ± 49.0");
    }

    #[test]
    fn rank_correlation_sees_order_alone_and_shares_ties() {
        assert_eq!(rank_correlation([(1.0, 900.0), (2.0, 3.0), (50.0, 2.0)]), -1.0);
        assert!((rank_correlation([(1.0, 0.0), (2.0, 0.0), (3.0, 1.0)]) - 0.75_f64.sqrt()).abs() < 1e-9);
    }
}
