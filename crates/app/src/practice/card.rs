//! When to ask a mistake again, by the FSRS scheduler, in days of the user's own calendar.

use chrono::{DateTime, Utc};
use rs_fsrs::{FSRS, Rating, State};
use serde::{Deserialize, Serialize};

use super::calendar::{Calendar, DAY_MILLIS};

/// What is stored, so that the format does not depend on the scheduler's. Times are milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub due: u64,
    pub last: u64,
    stage: Stage,
    stability: f64,
    difficulty: f64,
    repetitions: u16,
    lapses: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Learning,
    Review,
    Relearning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Recall {
    /// After a wrong move, or with the answer shown.
    Failed,
    Hinted,
    Solved,
}

/// The scheduler counts whole periods of 24 hours, so it is given the same hour of every day.
fn date(day: u64) -> DateTime<Utc> {
    // Far inside chrono's range, so that adding an interval cannot overflow.
    DateTime::from_timestamp_millis((day.min(1 << 19) * DAY_MILLIS) as i64).unwrap_or_default()
}

impl Card {
    /// The card after it is answered at `now`. A mistake never yet asked has none.
    pub fn answered(card: Option<Card>, recall: Recall, now: u64, calendar: Calendar) -> Card {
        let today = calendar.day(now);
        // Only a day's first answer tests the memory.
        if let Some(card) = card.filter(|card| calendar.day(card.last) == today) {
            return Card { last: now, ..card };
        }
        let before = card.map_or_else(
            || rs_fsrs::Card { due: date(today), last_review: date(today), ..Default::default() },
            |card| rs_fsrs::Card {
                due: date(calendar.day(card.due)),
                // The device's clock may have been put back.
                last_review: date(calendar.day(card.last).min(today)),
                state: match card.stage {
                    Stage::Learning => State::Learning,
                    Stage::Review => State::Review,
                    Stage::Relearning => State::Relearning,
                },
                stability: card.stability.clamp(0.01, 36_500.0),
                difficulty: card.difficulty.clamp(1.0, 10.0),
                reps: card.repetitions.into(),
                lapses: card.lapses.into(),
                ..Default::default()
            },
        );
        let rating = match recall {
            Recall::Failed => Rating::Again,
            Recall::Hinted => Rating::Hard,
            Recall::Solved => Rating::Good,
        };
        let after = FSRS::new(rs_fsrs::Parameters { enable_short_term: false, ..Default::default() })
            .next(before, date(today), rating)
            .card;
        let days = if recall == Recall::Failed { 1 } else { after.scheduled_days.unsigned_abs().max(1) };
        Card {
            due: calendar.start(today + days),
            last: now,
            stage: match after.state {
                State::New | State::Learning => Stage::Learning,
                State::Review => Stage::Review,
                State::Relearning => Stage::Relearning,
            },
            stability: after.stability,
            difficulty: after.difficulty,
            repetitions: after.reps.try_into().unwrap_or(u16::MAX),
            lapses: after.lapses.try_into().unwrap_or(u16::MAX),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: u64 = DAY_MILLIS / 24;
    const BRAZIL: Calendar = Calendar { offset_minutes: -180 };

    fn days(card: Card) -> u64 {
        BRAZIL.day(card.due) - BRAZIL.day(card.last)
    }

    fn at(day: u64, hour: u64) -> u64 {
        BRAZIL.start(20_000 + day) + hour * HOUR
    }

    #[test]
    fn intervals_grow_with_success_and_a_better_answer_never_comes_back_sooner() {
        let mut card = None;
        for _ in 0..4 {
            let now = card.map_or(at(0, 9), |card: Card| card.due + 9 * HOUR);
            let [failed, hinted, solved] = [Recall::Failed, Recall::Hinted, Recall::Solved]
                .map(|recall| Card::answered(card, recall, now, BRAZIL));
            assert!(days(failed) == 1 && days(hinted) < days(solved) && card.map_or(0, days) < days(solved));
            card = Some(solved);
        }
        assert!(card.map_or(0, days) > 30);
    }

    #[test]
    fn the_hour_of_the_day_changes_nothing() {
        let due = |first: u64, second: u64| {
            let card = Card::answered(None, Recall::Failed, at(0, first), BRAZIL);
            Card::answered(Some(card), Recall::Solved, at(1, second), BRAZIL).due
        };
        assert_eq!(due(23, 0), due(0, 23));
    }

    #[test]
    fn a_second_answer_on_one_day_leaves_the_schedule() {
        let hinted = Card::answered(None, Recall::Hinted, at(0, 9), BRAZIL);
        assert_eq!(
            Card::answered(Some(hinted), Recall::Solved, at(0, 10), BRAZIL),
            Card { last: at(0, 10), ..hinted }
        );
    }
}
