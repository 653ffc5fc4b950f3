//! What costs a player most against their peers, and whether working on it has helped.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{
    digest::OwnGame,
    findings::{CLEAR_LEAD, Compared, Comparison, LEAST_GAMES},
    measure::{Estimate, Measure},
    topic::Topic,
};

const ITEMS: usize = 3;
/// Fewer mistakes are an accident, however costly.
const LEAST_MISTAKES: usize = 5;
/// In points of win chance a game. Less is not worth a week's work.
const LEAST_EXCESS: f64 = 1.0;
/// A difference that would take more games than this to confirm is not mentioned.
const MOST_GAMES_NEEDED: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The statistically significant weaknesses first, then the others. Within each group, the costliest first.
    pub items: Vec<Weakness>,
    /// How many more games are needed before any plan can be made.
    pub games_needed: usize,
    pub has_peers: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weakness {
    pub topic: Topic,
    pub cost: Compared,
    /// About how many more games would make the weakness significant, if it stays as it is. 0 once it is significant.
    pub games_needed: usize,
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

fn games_needed(own: Estimate, peers: Estimate, mistakes: usize) -> Option<usize> {
    let room = ((own.value - peers.value) / CLEAR_LEAD).powi(2) - peers.error.powi(2);
    let growth = (own.error.powi(2) / room).max(LEAST_MISTAKES as f64 / mistakes as f64);
    let needed = ((own.games as f64 * growth).ceil() as usize).saturating_sub(own.games);
    (room > 0.0 && needed <= MOST_GAMES_NEEDED).then_some(needed)
}

/// Whether two topics amount to the same advice, as two phases or two clock problems do.
fn overlap(one: &Topic, other: &Topic) -> bool {
    !matches!(one, Topic::Theme(_)) && discriminant(one) == discriminant(other)
        || one.needs_clocks() && other.needs_clocks()
}

impl Comparison<'_> {
    pub fn plan(&self) -> Plan {
        let weigh = |measure: Measure| {
            let Measure::Cost(topic) = &measure else { return None };
            let (own, Some(peers)) = self.estimates(&measure, &self.games)? else { return None };
            let excess = Some(own.value - peers.value).filter(|excess| *excess >= LEAST_EXCESS)?;
            let cost = self.compare(measure.clone(), &measure.to_string(), &self.games)?;
            let games_needed =
                games_needed(own, peers, cost.figure.count).filter(|_| own.games >= LEAST_GAMES)?;
            Some((excess, Weakness { topic: topic.clone(), cost, games_needed }))
        };
        let mut all: Vec<(f64, Weakness)> = Measure::all(&self.games).into_iter().filter_map(weigh).collect();
        all.sort_by(|a, b| (a.1.games_needed > 0).cmp(&(b.1.games_needed > 0)).then(b.0.total_cmp(&a.0)));
        let mut items: Vec<Weakness> = Vec::new();
        for (_, item) in all {
            if items.len() < ITEMS && !items.iter().any(|taken| overlap(&taken.topic, &item.topic)) {
                items.push(item);
            }
        }
        let games_needed = LEAST_GAMES.saturating_sub(self.games.len());
        Plan { items, games_needed, has_peers: self.peer_group().is_some() }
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
        Comparison::new(made_up::as_white(games), &peers(), None).plan()
    }

    #[test]
    fn nothing_is_said_of_few_games_or_of_a_player_like_the_peers() {
        let few = plan(&games(0..7, 1));
        assert_eq!((few.items.len(), few.games_needed), (0, 3));
        assert_eq!(plan(&games(0..50, 10)).items, []);
    }

    #[test]
    fn a_weakness_is_in_doubt_until_about_as_many_games_as_it_asked_for() {
        let fork = |plan: Plan| {
            plan.items.into_iter().find(|item| item.topic == Topic::Theme("fork".into())).unwrap()
        };
        let doubted = fork(plan(&games(0..12, 4)));
        assert_eq!(
            (doubted.cost.figure.value, doubted.cost.peers, doubted.cost.figure.count),
            (7.5, Some(3.0), 3)
        );
        assert!(doubted.games_needed > 0);
        assert_eq!(fork(plan(&games(0..12 + doubted.games_needed as u64, 4))).games_needed, 0);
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
