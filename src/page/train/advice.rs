//! The plan and the session, in words.

use kibitz_app::{
    course::session::SessionPage,
    insights::{
        pages::PlanPage,
        plan::{Sureness, Trend, Weakness},
        topic::Topic,
    },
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

pub fn lesson_name(topic: &Topic) -> String {
    match Topic::taught().contains(topic) {
        true => words().get(&format!("lesson-name-{topic}")),
        false => topic_name(topic),
    }
}

/// `None` for a topic that is no kind of puzzle to a player.
pub fn puzzle_topic_name(topic: &Topic) -> Option<String> {
    match topic {
        Topic::MissedTactic | Topic::Rushed | Topic::TimeTrouble | Topic::Opening(_) => None,
        Topic::Phase(phase) => Some(words().get(&format!("phase-{}", phase.key()))),
        _ if topic.is_habit() => Some(words().get(&format!("puzzles-topic-{topic}"))),
        // Lichess has themes that the coach does not name.
        Topic::Theme(key) => Some(theme_name(Some(key))).filter(|_| words().has(&format!("theme-{key}"))),
        _ => None,
    }
}

pub fn results([won, drawn, lost]: [usize; 3]) -> String {
    words().with(msg::TRAIN_RESULTS, &[("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())])
}

/// A heading, and a line more.
pub fn session_state(SessionPage { agenda, .. }: &SessionPage, minutes: usize) -> (String, String) {
    let left = agenda.left;
    let parts = [
        (msg::MIX_LINES, left.lines),
        (msg::MIX_CARDS, left.cards + agenda.again),
        (msg::MIX_PUZZLES, left.puzzles),
        (msg::MIX_ENDINGS, left.endings),
    ];
    let mix = Vec::from_iter(
        parts.into_iter().filter(|(_, count)| *count > 0).map(|(id, count)| counted(id, count)),
    )
    .join(" · ");
    match (agenda.to_go(), agenda.done.total()) {
        (0, done) => (words().get(msg::PRACTICE_DONE), counted(msg::MIX_DONE, done)),
        (_, 0) => (counted(msg::MIX_MINUTES, minutes), mix),
        (to_go, _) => (counted(msg::PRACTICE_DUE, to_go), mix),
    }
}

pub fn sureness(sureness: Sureness) -> String {
    words().get(match sureness {
        Sureness::Guess => msg::PLAN_GUESS,
        Sureness::Likely => msg::PLAN_LIKELY,
        Sureness::Sure => msg::PLAN_SURE,
    })
}

pub fn cost(item: &Weakness) -> String {
    let [own, peers] = [item.cost, item.peers]
        .map(|points| if points < 10.0 { words().decimal(points) } else { format!("{points:.0}") }.into());
    let args =
        [("own", own), ("peers", peers), ("count", item.errors[0].into()), ("all", item.errors[1].into())];
    words().with(if item.errors[0] == 0 { msg::PLAN_USUAL } else { msg::PLAN_COST }, &args)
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

/// What to learn next: its topic, and a line on why.
pub fn lesson(page: &PlanPage) -> Option<(Topic, String)> {
    let topic = page.topics().into_iter().next()?;
    let why = match page.goals.iter().find(|goal| goal.topic == topic) {
        Some(goal) => progress(goal),
        None => page
            .plan
            .items
            .iter()
            .find(|item| item.topic == topic)
            .map(|item| format!("{}. {}", sureness(item.sureness), share(item)))?,
    };
    Some((topic, why))
}

fn share(item: &Weakness) -> String {
    words().with(msg::PLAN_SHARE, &[("count", item.errors[0].into()), ("all", item.errors[1].into())])
}
