//! When to ask a mistake again, by the FSRS scheduler.

use chrono::{DateTime, Utc};
use rs_fsrs::{FSRS, Rating, State};
use serde::{Deserialize, Serialize};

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

fn date(millis: u64) -> DateTime<Utc> {
    // Far inside chrono's range, so that adding an interval cannot overflow.
    DateTime::from_timestamp_millis(millis.min(1 << 46) as i64).unwrap_or_default()
}

impl Card {
    /// The card after it is answered at `now`. A mistake never yet asked has none.
    pub fn answered(card: Option<Card>, recall: Recall, now: u64) -> Card {
        let before = card.map_or_else(
            || rs_fsrs::Card { due: date(now), last_review: date(now), ..Default::default() },
            |card| rs_fsrs::Card {
                due: date(card.due),
                // The device's clock may have been put back.
                last_review: date(card.last.min(now)),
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
        let after = FSRS::new(rs_fsrs::Parameters::default()).next(before, date(now), rating).card;
        Card {
            due: after.due.timestamp_millis().unsigned_abs(),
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

    const DAY: u64 = 86_400_000;

    #[test]
    fn intervals_grow_with_success_and_collapse_on_failure() {
        let mut card = Card::answered(None, Recall::Solved, 20_000 * DAY);
        let mut interval = card.due - card.last;
        for _ in 0..3 {
            card = Card::answered(Some(card), Recall::Solved, card.due);
            assert!(card.due - card.last > interval);
            interval = card.due - card.last;
        }
        assert!(interval > 10 * DAY);
        let failed = Card::answered(Some(card), Recall::Failed, card.due);
        assert!(failed.due - failed.last < DAY);
    }
}
