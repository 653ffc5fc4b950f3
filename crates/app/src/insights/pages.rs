//! The insights and the plan of the games that a filter lets through.

use std::{cmp::Reverse, collections::BTreeSet, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    Insights,
    figure::Sample,
    findings::{Comparison, Findings},
    peers::Peers,
    plan::{Plan, Trend},
    records::GOALS,
    topic::Topic,
};
use crate::{
    library::filter::Filter,
    profiles::{profile::ProfileId, stored},
    store::{Store, transaction::Transaction},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanPage {
    /// The profile's reviewed games that fit.
    pub games: usize,
    pub plan: Plan,
    /// The latest begun first.
    pub goals: Vec<Trend>,
    /// The keys of the endings that the player spoilt, each with where, the latest first.
    pub endings: Vec<(String, Sample)>,
}

impl PlanPage {
    /// What to practise: the goals that are not yet reached, and then the plan's items.
    pub fn topics(&self) -> Vec<Topic> {
        let goals = self.goals.iter().filter(|goal| goal.is_better != Some(true)).map(|goal| &goal.topic);
        let mut named = BTreeSet::new();
        goals
            .chain(self.plan.items.iter().map(|item| &item.topic))
            .filter(|topic| named.insert(*topic))
            .cloned()
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InsightsPage {
    pub findings: Findings,
    /// Reviewed games in the library, those of the profile, and those in which its side is not known.
    pub reviewed: usize,
    pub own: usize,
    pub without_side: usize,
}

impl Insights {
    pub async fn insights(&self, profile: &ProfileId, filter: &Filter, rating: Option<u16>) -> InsightsPage {
        let (reviewed, profile) = (self.reviewed().await, stored::read(&self.store, profile).await);
        let games = reviewed.own(&profile, filter, self.store.now());
        let all = Vec::from_iter(
            reviewed
                .library
                .entries(&profile)
                .filter(|entry| entry.summary.accuracy.is_some() && entry.counts()),
        );
        InsightsPage {
            findings: Comparison::new(games, Peers::shipped(), rating).findings(),
            reviewed: all.len(),
            own: all.iter().filter(|entry| entry.color().is_some()).count(),
            without_side: all.iter().filter(|entry| entry.side.is_none()).count(),
        }
    }

    pub async fn plan(&self, profile: &ProfileId, filter: &Filter, rating: Option<u16>) -> PlanPage {
        let (reviewed, profile) = (self.reviewed().await, stored::read(&self.store, profile).await);
        let prefix = format!("{}/", profile.id);
        let mut goals = self.store.read().sound(GOALS, &prefix).await;
        goals.sort_by_key(|(_, began)| Reverse(*began));
        let games = reviewed.own(&profile, filter, self.store.now());
        let (count, comparison) = (games.len(), Comparison::new(games, Peers::shipped(), rating));
        let trend = |(key, began): (String, u64)| {
            Some(comparison.trend(key.strip_prefix(&prefix)?.parse().ok()?, began))
        };
        let errors =
            comparison.games.iter().flat_map(|game| game.mistakes().iter().map(move |own| (game, own)));
        let mut named = BTreeSet::new();
        let endings = errors.filter_map(|(game, own)| {
            Some((own.ending.clone().filter(|key| named.insert(key.clone()))?, game.mistake_sample(own)))
        });
        PlanPage {
            endings: endings.collect(),
            games: count,
            plan: comparison.plan(),
            goals: goals.into_iter().filter_map(trend).collect(),
        }
    }
}

/// A goal keeps the time at which it was first begun.
pub(crate) async fn set_goal(store: &Rc<Store>, profile: &ProfileId, topic: &Topic, is_pursued: bool) {
    let key = format!("{profile}/{topic}");
    let set = async |transaction: &mut Transaction| match transaction.find(GOALS, &key).await {
        None if is_pursued => transaction.put(GOALS, &key, &store.now()),
        Some(_) if !is_pursued => transaction.delete(GOALS, &key),
        _ => {}
    };
    store.amend(set).await;
}
