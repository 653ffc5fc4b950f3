//! What is counted in a player's games, and how sure a count is.

use std::{collections::BTreeSet, fmt};

use kibitz_review::grading::phase::Phase;
use serde::{Deserialize, Serialize};

use super::{
    digest::{Mistake, OwnGame},
    topic::Topic,
};

/// The names of the parts of the clock, from the fullest.
const CLOCK_BANDS: [&str; 4] = ["plenty", "half", "quarter", "tenth"];

/// A ratio of two sums over games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// The mean of the games', in one phase or in all.
    Accuracy(Option<Phase>),
    /// Points of win chance lost in a game.
    Cost(Topic),
    /// Percent of the tactics that the opponent allowed.
    TacticsFound,
    /// Mistakes in a hundred moves, with so much of the clock left.
    ErrorRate(usize),
    /// Percent of the moves that were made with a tenth of the clock or less.
    ShortOfTime,
    /// Percent of the games that were once winning and were won.
    Converted,
    /// Percent of the games that were once losing and were not lost.
    Saved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    /// Its standard error, with games as the independent units.
    pub error: f64,
    pub games: usize,
    /// The ratio's denominator.
    pub units: f64,
}

impl Estimate {
    pub fn of(tallies: &[(f64, f64)]) -> Option<Estimate> {
        let (sum, units) = tallies.iter().fold((0.0, 0.0), |all, own| (all.0 + own.0, all.1 + own.1));
        let (value, games) = (sum / units, tallies.len());
        let squares: f64 = tallies.iter().map(|(own, units)| (own - value * units).powi(2)).sum();
        let error = (squares * games as f64 / (games as f64 - 1.0).max(1.0)).sqrt() / units;
        (games > 0).then_some(Estimate { value, error, games, units })
    }

    /// How many standard errors it is above `other`.
    pub fn lead_over(self, other: Estimate) -> f64 {
        (self.value - other.value) / self.error.hypot(other.error).max(f64::EPSILON)
    }
}

impl Measure {
    /// All that these games have something to say about.
    pub fn all(games: &[OwnGame]) -> Vec<Measure> {
        let themes: BTreeSet<&str> =
            games.iter().flat_map(|game| game.mistakes()).filter_map(Mistake::theme).collect();
        let topics = themes.into_iter().map(|key| Topic::Theme(key.to_owned())).chain(Topic::FIXED);
        let accuracies = [None].into_iter().chain(Phase::ALL.map(Some)).map(Measure::Accuracy);
        let rest = [Measure::TacticsFound, Measure::ShortOfTime, Measure::Converted, Measure::Saved];
        let rates = (0..CLOCK_BANDS.len()).map(Measure::ErrorRate);
        accuracies.chain(rest).chain(rates).chain(topics.map(Measure::Cost)).collect()
    }

    pub fn is_better_higher(&self) -> bool {
        !matches!(self, Measure::Cost(_) | Measure::ErrorRate(_) | Measure::ShortOfTime)
    }

    pub(crate) fn ceiling(&self) -> f64 {
        if matches!(self, Measure::Cost(_)) { f64::INFINITY } else { 100.0 }
    }

    /// Whether this mistake is one of those behind it.
    pub(crate) fn counts(&self, game: OwnGame, mistake: &Mistake) -> bool {
        match self {
            Measure::Cost(topic) => topic.covers(game, mistake),
            Measure::TacticsFound => mistake.misses_tactic,
            Measure::ErrorRate(band) => mistake.clock == Some(*band),
            _ => false,
        }
    }

    /// What a game adds to the measure's numerator and denominator. `None` if the measure does not apply to it.
    pub(crate) fn tally(&self, game: OwnGame) -> Option<(f64, f64)> {
        let own = game.own();
        let behind = || own.errors.iter().filter(|mistake| self.counts(game, mistake));
        let timed = || own.timed_moves.iter().sum::<usize>();
        let percent = |some: usize, all: usize| (all > 0).then_some((100.0 * some as f64, all as f64));
        match self {
            Measure::Accuracy(None) => Some((own.accuracy?, 1.0)),
            Measure::Accuracy(Some(phase)) => Some((own.phases[*phase as usize]?.0, 1.0)),
            Measure::Cost(topic) if topic.needs_clocks() && timed() == 0 => None,
            Measure::Cost(_) => Some((behind().fold(0.0, |sum, mistake| sum + mistake.loss), 1.0)),
            Measure::TacticsFound => percent(own.tactics.saturating_sub(behind().count()), own.tactics),
            Measure::ErrorRate(band) => percent(behind().count(), *own.timed_moves.get(*band)?),
            Measure::ShortOfTime => percent(own.timed_moves[3], timed()),
            Measure::Converted => percent(usize::from(own.winning_at.and(game.score())? == 1.0), 1),
            Measure::Saved => percent(usize::from(own.losing_at.and(game.score())? > 0.0), 1),
        }
    }

    pub(crate) fn estimate(&self, games: &[OwnGame]) -> Option<Estimate> {
        Estimate::of(&Vec::from_iter(games.iter().filter_map(|game| self.tally(*game))))
    }
}

/// As the table of peers and the catalogue name it.
impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Measure::Accuracy(phase) => write!(f, "accuracy-{}", phase.map_or("game", Phase::key)),
            Measure::Cost(topic) => write!(f, "cost-{topic}"),
            Measure::TacticsFound => f.write_str("tactics-found"),
            Measure::ErrorRate(band) => write!(f, "clock-{}", CLOCK_BANDS.get(*band).unwrap_or(&"")),
            Measure::ShortOfTime => f.write_str("short-of-time"),
            Measure::Converted => f.write_str("converted"),
            Measure::Saved => f.write_str("saved"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mean_has_the_usual_standard_error() {
        let mean = Estimate::of(&[2.0, 4.0, 6.0, 8.0].map(|value| (value, 1.0))).unwrap();
        assert_eq!(mean.value, 5.0);
        assert!((mean.error - (20.0_f64 / 3.0 / 4.0).sqrt()).abs() < 1e-12);
        assert_eq!(Estimate::of(&[(100.0, 1.0), (100.0, 3.0)]).unwrap().value, 50.0);
        assert_eq!(Estimate::of(&[]), None);
    }
}
