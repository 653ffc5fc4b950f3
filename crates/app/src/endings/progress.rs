//! How far a profile has come with the essential endings, and which to play next.

use kibitz_coach::endgame::catalogue::{Endgame, LEVELS};
use serde::{Deserialize, Serialize};

use crate::practice::{card::Recall, history::Mastery, log::Logged, logbook::Logbook};

const DAY_MILLIS: u64 = 86_400_000;
/// An ending that went wrong comes back after so many days.
const DAYS_TO_RETRY: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndingRow {
    pub key: String,
    /// It is also the number of the start to play next.
    pub plays: usize,
    /// It is learnt while its last play had no slip and no hint.
    pub mastery: Mastery,
}

pub(crate) fn name(key: &str) -> String {
    format!("ending/{key}")
}

pub(crate) fn row(log: &Logbook, key: &str) -> EndingRow {
    let plays = log.named(&name(key));
    let mastery = plays.last().map_or(Mastery::New, |last| {
        if last.recall == Some(Recall::Solved) { Mastery::Learnt } else { Mastery::Learning }
    });
    EndingRow { key: key.to_owned(), plays: plays.len(), mastery }
}

/// First one that went wrong, then a new one that a game `spoilt`, then the new ones from the level under the player's up to theirs.
/// After those, whichever of any level up to the next was played longest ago.
pub(crate) fn next(log: &Logbook, rating: u16, spoilt: &[&str], now: u64) -> Option<EndingRow> {
    let level = LEVELS.iter().rposition(|from| *from <= rating).unwrap_or(0);
    // Two repeats never follow each other, or a few hard endings would keep all the new ones away.
    let latest = Endgame::all()
        .iter()
        .map(|own| log.named(&name(own.key)))
        .max_by_key(|plays| plays.last().map(|last| last.at));
    let may_retry = latest.is_none_or(|plays| plays.len() < 2);
    let rank = |own: &&Endgame| match log.named(&name(own.key)).last() {
        Some(Logged { recall: Some(Recall::Failed | Recall::Hinted), at, .. })
            if may_retry && at + DAYS_TO_RETRY * DAY_MILLIS <= now =>
        {
            (0, *at)
        }
        None if spoilt.contains(&own.key) && own.level <= level + 1 => (1, 0),
        None if (level.saturating_sub(1)..=level).contains(&own.level) => (2, 0),
        last if own.level <= level + 1 => (3, last.map_or(0, |last| last.at)),
        _ => (4, 0),
    };
    Endgame::all().iter().min_by_key(rank).map(|own| row(log, own.key))
}
