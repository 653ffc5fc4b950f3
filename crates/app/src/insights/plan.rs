//! What costs a player most, and whether working on it has helped.

use kibitz_human::situation::DEFAULT_RATING;
use serde::{Deserialize, Serialize};

use super::{
    digest::OwnGame,
    figure::Sample,
    findings::{CLEAR_LEAD, Comparison, LEAST_GAMES},
    measure::{Estimate, Measure},
    peers,
    topic::Topic,
};

const ITEMS: usize = 3;
const MOST_HABITS: usize = 2;
const POSITIONS: usize = 3;
/// What is usual at the player's rating weighs as much as so many of their own games.
const GAMES_PRESUMED: f64 = 10.0;
/// Every error is made in some phase, so one is named only if it costs this many times what is usual.
const PHASE_EXCESS: f64 = 1.15;
/// The errors, and as many games, from which a finding is likely, and from which it is sure.
const LIKELY_FROM: usize = 3;
const SURE_FROM: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The costliest first. There are always some.
    pub items: Vec<Weakness>,
    /// The player's, on Lichess's scale, if anything gives it.
    pub rating: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Sureness {
    /// It rests mostly on what is usual at that rating.
    Guess,
    Likely,
    Sure,
}

/// Its costs are points of win chance a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weakness {
    pub topic: Topic,
    /// Between the player's own figure and the peers', and nearer to their own with each game.
    pub cost: f64,
    pub peers: f64,
    /// Whether the games show that it costs more than the peers', or less.
    pub is_better: Option<bool>,
    /// The player's errors of this kind, and all of them.
    pub errors: [usize; 2],
    pub sureness: Sureness,
    /// Of those errors, the worst in each of the latest games.
    pub positions: Vec<Sample>,
}

/// What a topic cost a game before the player began on it, and since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trend {
    pub topic: Topic,
    /// In milliseconds since 1970.
    pub began: u64,
    /// Each with its number of games.
    pub before: Option<(f64, usize)>,
    pub since: Option<(f64, usize)>,
    pub games_needed: usize,
    /// `None` unless the sample shows a change.
    pub is_better: Option<bool>,
}

impl Comparison<'_> {
    fn weakness(&self, topic: Topic) -> Option<Weakness> {
        let measure = Measure::Cost(topic.clone());
        let (own, peers) = self.estimates(&measure, &self.games).unwrap_or_default();
        (own.games > 0 || !topic.needs_clocks()).then_some(())?;
        let nearest = peers::nearest_column(self.usual_rating.unwrap_or(DEFAULT_RATING));
        let peers = peers.or_else(|| self.peers.expected(&measure, [(nearest, 1.0)].into_iter()))?.value;
        let mut errors = Vec::new();
        for game in &self.games {
            let mut own =
                Vec::from_iter(game.mistakes().iter().filter(|mistake| topic.covers(*game, mistake)));
            own.sort_by(|one, other| other.loss.total_cmp(&one.loss));
            errors.extend(own.into_iter().enumerate().map(|(rank, mistake)| (rank, *game, mistake)));
        }
        // The sort is stable, so the latest games come first.
        errors.sort_by_key(|(rank, _, mistake)| (mistake.answer().is_none(), *rank));
        let games = own.games as f64;
        Some(Weakness {
            cost: (games * own.value + GAMES_PRESUMED * peers) / (games + GAMES_PRESUMED),
            peers,
            is_better: self.compare(measure, "", &self.games).and_then(|compared| compared.is_better),
            errors: [errors.len(), self.games.iter().map(|game| game.mistakes().len()).sum()],
            sureness: match errors.len().min(own.games) {
                SURE_FROM.. => Sureness::Sure,
                LIKELY_FROM.. => Sureness::Likely,
                _ => Sureness::Guess,
            },
            positions: errors
                .iter()
                .take(POSITIONS)
                .map(|(_, game, mistake)| game.mistake_sample(mistake))
                .collect(),
            topic,
        })
    }

    pub fn plan(&self) -> Plan {
        let mut all = Vec::from_iter(Topic::taught().into_iter().filter_map(|topic| self.weakness(topic)));
        // Many errors, and none of a kind, outweigh what is usual.
        let is_refuted = |item: &Weakness| item.errors[0] == 0 && item.errors[1] >= SURE_FROM;
        all.sort_by(|one, other| {
            is_refuted(one).cmp(&is_refuted(other)).then(other.cost.total_cmp(&one.cost))
        });
        let mut items: Vec<Weakness> = Vec::new();
        for item in all {
            let taken =
                |is_alike: fn(&Topic) -> bool| items.iter().filter(|own| is_alike(&own.topic)).count();
            let has_room = match &item.topic {
                Topic::Phase(_) => {
                    item.cost >= PHASE_EXCESS * item.peers && taken(|own| matches!(own, Topic::Phase(_))) == 0
                }
                topic if topic.needs_clocks() && taken(Topic::needs_clocks) > 0 => false,
                topic => !topic.is_habit() || taken(Topic::is_habit) < MOST_HABITS,
            };
            items.extend((has_room && items.len() < ITEMS).then_some(item));
        }
        Plan { items, rating: self.usual_rating }
    }

    pub fn trend(&self, topic: Topic, began: u64) -> Trend {
        let (since, before): (Vec<OwnGame>, Vec<OwnGame>) =
            self.games.iter().partition(|game| game.time() >= began);
        let [before, since] = [before, since].map(|games| Measure::Cost(topic.clone()).estimate(&games));
        let games_needed = LEAST_GAMES.saturating_sub(since.map_or(0, |since| since.games));
        // A few games without a mistake have no variance, so assume that they vary at least as much as the
        // earlier games.
        let lead = |(before, since): (Estimate, Estimate)| {
            let error = since.error.max(before.error * (before.games as f64 / since.games as f64).sqrt());
            before.lead_over(Estimate { error, ..since })
        };
        let lead = before
            .zip(since)
            .filter(|(before, _)| games_needed == 0 && before.games >= LEAST_GAMES)
            .map(lead);
        let [before, since] = [before, since].map(|estimate| estimate.map(|own| (own.value, own.games)));
        let is_better = lead.filter(|lead| lead.abs() >= CLEAR_LEAD).map(|lead| lead > 0.0);
        Trend { topic, began, before, since, games_needed, is_better }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::insights::digest::made_up;
    use crate::{
        insights::{digest::Digest, peers::Peers},
        library::summary::Summary,
    };

    /// In which one game in `every` loses 30 points to a fork.
    fn games(days: std::ops::Range<u64>, every: u64) -> Vec<(Summary, Digest)> {
        let errors = |day: u64| if day.is_multiple_of(every) { &[(0, 30.0)][..] } else { &[] };
        days.map(|day| made_up::game(day, "1. e4", errors(day))).collect()
    }

    fn peers() -> Peers {
        Peers::read(&Peers::tabulate(&made_up::as_white(&games(0..400, 10))))
    }

    fn plan(games: &[(Summary, Digest)]) -> Plan {
        Comparison::new(made_up::as_white(games), Peers::shipped(), None).plan()
    }

    fn fork(games: &[(Summary, Digest)]) -> Option<Weakness> {
        plan(games).items.into_iter().find(|item| item.topic == Topic::Theme("fork".into()))
    }

    #[test]
    fn there_is_advice_from_the_start_and_one_error_does_not_lead_it() {
        for count in [0, 1] {
            let items = plan(&games(0..count, 1)).items;
            assert_eq!(items.len(), 3);
            assert!(items[0].topic.is_habit() && items.iter().all(|item| item.sureness == Sureness::Guess));
        }
    }

    #[test]
    fn a_cost_moves_from_the_peers_to_the_players_own_as_the_games_come() {
        let [few, many] = [5, 90].map(|count| fork(&games(0..count, 1)).unwrap());
        assert!((few.cost - (30.0 + 2.0 * few.peers) / 3.0).abs() < 1e-9);
        assert!((many.cost - (27.0 + 0.1 * many.peers)).abs() < 1e-9);
        assert_eq!([few.sureness, many.sureness], [Sureness::Likely, Sureness::Sure]);
        assert_eq!((many.errors, many.positions.len()), ([90, 90], 3));
    }

    #[test]
    fn it_has_got_better_only_once_enough_games_show_it() {
        let verdict = |since| {
            let all = [games(0..20, 2), since].concat();
            Comparison::new(made_up::as_white(&all), &peers(), None)
                .trend(Topic::Theme("fork".into()), 20)
                .is_better
        };
        assert_eq!(
            [games(20..25, 99), games(20..40, 3), games(20..40, 99)].map(verdict),
            [None, None, Some(true)]
        );
    }

    #[test]
    fn the_shipped_table_has_peers_for_every_rating_and_speed() {
        for column in 0..27 {
            let accuracy = Peers::shipped().expected(&Measure::Accuracy(None), [(column, 1.0)].into_iter());
            assert!(accuracy.is_some_and(|accuracy| (50.0..95.0).contains(&accuracy.value)), "{column}");
        }
    }
}
