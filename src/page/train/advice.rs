//! The plan and the session, in words.

use kibitz_app::{
    insights::{
        pages::PlanPage,
        plan::{Trend, Weakness},
        topic::Topic,
    },
    practice::session::Deck,
};

use crate::{
    msg,
    words::{counted, words},
};

pub fn theme_name(key: Option<&str>) -> String {
    words().theme_of_key(key.unwrap_or("none"))
}

pub fn topic_name(topic: &Topic) -> String {
    match topic {
        Topic::Theme(key) => theme_name(Some(key)),
        Topic::Opening(family) => words().opening_name(family),
        other => words().get(&format!("topic-{other}")),
    }
}

pub fn results([won, drawn, lost]: [usize; 3]) -> String {
    words().with(msg::TRAIN_RESULTS, &[("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())])
}

/// A heading, and a line more.
pub fn session_state(deck: &Deck) -> (String, String) {
    let next =
        || deck.days_to_next.map(|days| counted(msg::PRACTICE_NEXT, days as usize)).unwrap_or_default();
    match deck {
        Deck { total: 0, done: 0, .. } => {
            (words().get(msg::PRACTICE_NO_CARDS), words().get(msg::PRACTICE_EMPTY))
        }
        Deck { due: 0, done: 0, .. } => (words().get(msg::PRACTICE_NOTHING_DUE), next()),
        Deck { due: 0, done, solved, .. } => {
            let score =
                words().with(msg::PRACTICE_SCORE, &[("solved", solved.into()), ("count", done.into())]);
            (words().get(msg::PRACTICE_DONE), format!("{score} {}", next()))
        }
        Deck { due, new, .. } => {
            let parts =
                words().with(msg::PRACTICE_PARTS, &[("new", new.into()), ("old", (due - new).into())]);
            (counted(msg::PRACTICE_POSITIONS, *due), parts)
        }
    }
}

pub fn cost(Weakness { cost, .. }: &Weakness) -> String {
    let [own, peers] =
        [cost.figure.value, cost.peers.unwrap_or(0.0)].map(|points| words().decimal(points).into());
    words().with(msg::PLAN_COST, &[("own", own), ("peers", peers), ("count", cost.figure.count.into())])
}

pub fn progress(trend: &Trend) -> String {
    let Some(((before, _), (since, games))) =
        trend.before.zip(trend.since).filter(|_| trend.games_needed == 0)
    else {
        return counted(msg::PLAN_TREND_WAIT, trend.games_needed.max(1));
    };
    let verdict = match trend.is_better {
        Some(true) => msg::PLAN_BETTER,
        Some(false) => msg::PLAN_WORSE,
        None => msg::PLAN_UNCHANGED,
    };
    let [before, since] = [before, since].map(|points| words().decimal(points).into());
    let figures =
        words().with(msg::PLAN_TREND, &[("before", before), ("since", since), ("count", games.into())]);
    format!("{} {figures}", words().get(verdict))
}

/// Why the plan has no item.
pub fn no_plan(PlanPage { games, plan, .. }: &PlanPage) -> String {
    match () {
        () if *games == 0 => words().get(msg::PLAN_NO_GAMES),
        () if plan.games_needed > 0 => counted(msg::PLAN_NEEDS_GAMES, plan.games_needed),
        () if !plan.has_peers => words().get(msg::PLAN_NO_PEERS),
        () => counted(msg::PLAN_NOTHING, *games),
    }
}

/// What the user is working on or else should be: a heading, and a line more.
pub fn lesson(page: &PlanPage) -> (String, String) {
    match (page.goals.iter().find(|goal| goal.is_better != Some(true)), page.plan.items.first()) {
        (Some(goal), _) => (topic_name(&goal.topic), progress(goal)),
        (None, Some(item)) if item.games_needed == 0 => (topic_name(&item.topic), cost(item)),
        (None, Some(item)) => (topic_name(&item.topic), counted(msg::PLAN_UNSURE, item.games_needed)),
        (None, None) => (words().get(msg::PLAN_NONE), no_plan(page)),
    }
}
