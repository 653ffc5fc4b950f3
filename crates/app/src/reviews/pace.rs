//! How long the queue will take, from how fast it has gone.

use std::collections::BTreeMap;

use kibitz_review::id::AnalysisKey;

/// A longer silence is a pause, or a device asleep.
const LONGEST_GAP_MILLIS: u64 = 15_000;
/// Less work says nothing about the device's speed.
const LEAST_GAMES: f64 = 0.2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pace {
    /// The share that is done of each review under way.
    under_way: BTreeMap<AnalysisKey, f64>,
    games: f64,
    millis: u64,
    last_heard: Option<u64>,
    left: usize,
    /// That have left the queue since it was last empty.
    done: usize,
}

impl Pace {
    pub fn hear(&mut self, key: &AnalysisKey, share: f64, now: u64) {
        let gap = self.last_heard.replace(now).map(|last| now.saturating_sub(last));
        let before = self.under_way.insert(key.clone(), share).unwrap_or(share);
        if let Some(gap @ ..=LONGEST_GAP_MILLIS) = gap {
            (self.games, self.millis) = (self.games + share - before, self.millis + gap);
        }
        self.under_way.retain(|_, share| *share < 1.0);
    }

    pub fn count(&mut self, left: usize) {
        self.done = if left == 0 { 0 } else { self.done + self.left.saturating_sub(left) };
        self.left = left;
        self.under_way.retain(|_, _| left > 0);
    }

    fn games_left(&self) -> f64 {
        (self.left as f64 - self.under_way.values().sum::<f64>()).max(0.0)
    }

    pub fn share_done(&self) -> f64 {
        1.0 - self.games_left() / (self.left + self.done).max(1) as f64
    }

    pub fn seconds_left(&self) -> Option<f64> {
        (self.games >= LEAST_GAMES).then(|| self.games_left() * self.millis as f64 / self.games / 1000.0)
    }
}
