//! How a measure changes with the rating: a straight line for each speed, all of one slope.
//!
//! A band of ratings alone has too few games for a rare theme, so each borrows from all the others.

use super::measure::Estimate;

/// What one side of one game adds to a measure's numerator (`sum`) and denominator (`units`).
pub(super) struct Observation {
    pub rating: f64,
    pub sum: f64,
    pub units: f64,
}

struct Level {
    /// The mean of its observations, where the level is surest.
    rating: f64,
    estimate: Estimate,
}

pub(super) struct Fit {
    levels: Vec<Option<Level>>,
    slope: f64,
    slope_error: f64,
}

impl Fit {
    /// By least squares, with each observation weighed by its units.
    pub fn new(speeds: Vec<Vec<Observation>>) -> Fit {
        let level = |own: &Vec<Observation>| {
            let estimate = Estimate::of(&Vec::from_iter(own.iter().map(|one| (one.sum, one.units))))?;
            let rating = own.iter().map(|one| one.rating * one.units).sum::<f64>() / estimate.units;
            Some(Level { rating, estimate })
        };
        let levels: Vec<Option<Level>> = speeds.iter().map(level).collect();
        let mut centred = Vec::new();
        for (own, level) in speeds.iter().zip(&levels).filter_map(|(own, level)| Some((own, level.as_ref()?)))
        {
            centred.extend(own.iter().map(|one| Observation {
                rating: one.rating - level.rating,
                sum: one.sum - level.estimate.value * one.units,
                units: one.units,
            }));
        }
        let total = |term: &dyn Fn(&Observation) -> f64| centred.iter().map(term).sum::<f64>();
        let spread = total(&|one| one.units * one.rating.powi(2)).max(f64::EPSILON);
        let slope = total(&|one| one.rating * one.sum) / spread;
        let squares = total(&|one| (one.rating * (one.sum - slope * one.rating * one.units)).powi(2));
        Fit { levels, slope, slope_error: squares.sqrt() / spread }
    }

    pub fn at(&self, speed: usize, rating: f64) -> Option<Estimate> {
        let Level { rating: mean, estimate } = self.levels.get(speed)?.as_ref()?;
        Some(Estimate {
            value: estimate.value + self.slope * (rating - mean),
            error: estimate.error.hypot(self.slope_error * (rating - mean)),
            ..*estimate
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn speed(values: &[(f64, f64)]) -> Vec<Observation> {
        values.iter().map(|&(rating, sum)| Observation { rating, sum, units: 1.0 }).collect()
    }

    #[test]
    fn speeds_share_a_slope_and_keep_their_levels() {
        let fit =
            Fit::new(vec![speed(&[(1000.0, 60.0), (2000.0, 80.0)]), speed(&[(1500.0, 75.0)]), Vec::new()]);
        let value = |speed| fit.at(speed, 2000.0).map(|estimate| estimate.value);
        assert_eq!([0, 1, 2].map(value), [Some(80.0), Some(85.0), None]);
    }

    #[test]
    fn a_figure_is_less_sure_far_from_the_sample() {
        let fit = Fit::new(vec![speed(&[(1400.0, 60.0), (1400.0, 70.0), (1600.0, 62.0), (1600.0, 76.0)])]);
        assert!(fit.at(0, 2500.0).unwrap().error > 5.0 * fit.at(0, 1500.0).unwrap().error);
    }
}
