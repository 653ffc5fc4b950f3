use serde::{Deserialize, Serialize};

/// A shorter absence, such as a reload, begins no new visit.
const ABSENCE_MILLIS: u64 = 30 * 60_000;

/// When the user was here, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// The end of the visit before this one.
    pub previous: u64,
    pub latest: u64,
}

impl Visit {
    pub fn at(self, now: u64) -> Visit {
        let is_new = now.saturating_sub(self.latest) > ABSENCE_MILLIS;
        Visit { previous: if is_new { self.latest } else { self.previous }, latest: now }
    }
}
