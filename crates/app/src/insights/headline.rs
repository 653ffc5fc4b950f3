//! The few findings that the insights lead with.

use super::{
    findings::{Compared, Findings},
    measure::Measure,
    topic::Topic,
};

const HEADLINES: usize = 3;
/// A share or a mean of fewer games is an anecdote.
const LEAST_GAMES: usize = 3;
/// A theme of fewer errors comes last.
pub const LEAST_ERRORS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Headline {
    /// The theme that lost most points.
    Costliest(Compared),
    /// Each phase's accuracy, and which of them is lowest.
    WeakestPhase {
        phases: Vec<Compared>,
        weakest: Compared,
    },
    /// Some games that stood won were not won.
    Unconverted(Compared),
    /// The mean accuracy of so many latest games, and of as many before them.
    Trend {
        games: usize,
        latest: f64,
        earlier: f64,
    },
    Accuracy(Compared),
}

impl Findings {
    /// What calls for work comes first.
    pub fn headlines(&self) -> Vec<Headline> {
        let rows = |fits: fn(&Measure) -> bool| self.measures.iter().filter(move |row| fits(&row.measure));
        let by_value = |one: &&Compared, other: &&Compared| one.figure.value.total_cmp(&other.figure.value);
        let costliest = rows(|measure| matches!(measure, Measure::Cost(Topic::Theme(_)))).max_by(by_value);
        let recurring = costliest.filter(|row| row.figure.count >= LEAST_ERRORS);
        let phases = Vec::from_iter(rows(|measure| matches!(measure, Measure::Accuracy(Some(_)))).cloned());
        let weakest = phases.iter().min_by(by_value).filter(|_| phases.len() > 1).cloned();
        let unconverted = rows(|measure| *measure == Measure::Converted)
            .find(|row| row.figure.count >= LEAST_GAMES && !row.figure.samples.is_empty());
        let overall = rows(|measure| *measure == Measure::Accuracy(None)).next();
        let all = [
            recurring.cloned().map(Headline::Costliest),
            weakest.map(|weakest| Headline::WeakestPhase { phases, weakest }),
            unconverted.cloned().map(Headline::Unconverted),
            self.trend().or(overall.cloned().map(Headline::Accuracy)),
            costliest.filter(|_| recurring.is_none()).cloned().map(Headline::Costliest),
        ];
        all.into_iter().flatten().take(HEADLINES).collect()
    }

    fn trend(&self) -> Option<Headline> {
        let accuracies = Vec::from_iter(self.over_time.iter().filter_map(|game| game.accuracy));
        let games = Some(accuracies.len() / 2).filter(|games| *games >= LEAST_GAMES)?;
        let mut means = accuracies.rchunks_exact(games).map(|half| half.iter().sum::<f64>() / games as f64);
        Some(Headline::Trend { games, latest: means.next()?, earlier: means.next()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::insights::{digest::made_up, findings::Comparison, peers::Peers};

    fn headlines(games: u64, errors: &[(usize, f64)]) -> Vec<Headline> {
        let games = Vec::from_iter((0..games).map(|day| made_up::game(day, "1. e4 e5", errors)));
        Comparison::new(made_up::as_white(&games), Peers::shipped(), None).findings().headlines()
    }

    #[test]
    fn the_costliest_theme_leads_and_a_trend_needs_six_games() {
        let [Headline::Costliest(fork), Headline::Accuracy(overall)] = &headlines(5, &[(0, 30.0)])[..] else {
            panic!("other findings");
        };
        assert_eq!((fork.figure.value, fork.figure.count, overall.figure.value), (30.0, 5, 80.0));
        assert_eq!(headlines(7, &[]), [Headline::Trend { games: 3, latest: 80.0, earlier: 80.0 }]);
        assert!(matches!(headlines(2, &[(0, 30.0)])[..], [Headline::Accuracy(_), Headline::Costliest(_)]));
        assert_eq!(headlines(0, &[]), []);
    }
}
