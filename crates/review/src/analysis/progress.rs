use serde::{Deserialize, Serialize};

use crate::evaluations::Pass;

/// Searches made and planned, each weighted by what its kind costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
    /// The earliest pass with work left.
    pub pass: Option<Pass>,
}

impl Progress {
    pub fn fraction(self) -> f64 {
        if self.total == 0 { 1.0 } else { f64::from(self.done) / f64::from(self.total) }
    }
}

/// In proportion to the mean number of nodes.
pub(super) fn cost(pass: Pass, searches: usize) -> u32 {
    match pass {
        Pass::Preview => searches as u32,
        Pass::First | Pass::Offer => 25 * searches as u32,
        Pass::Second => (85 * searches.min(1)) as u32,
        // Few games have one, and it is planned late, when it would move progress back.
        Pass::Playout => 0,
        // These share `contrast_cost`.
        Pass::Contrast | Pass::Objection => 0,
    }
}

pub(super) fn threat_cost(searches: usize) -> u32 {
    searches as u32
}

/// Of all the searches round the errors of a game, however many those turn out to be.
pub(super) fn contrast_cost(plies: usize) -> u32 {
    4 * plies as u32
}
