//! The first release's types that cannot grow, derived from today's facts.

mod demonstration;
mod derive;
mod insights;
mod reason;

pub use insights::Insights;
#[allow(deprecated)]
pub use reason::{Angle, Edge, Man, Motif, Payoff, Reason, Tactic};

#[deprecated = "renamed to `Action`"]
pub use crate::play::Action as Deed;

impl crate::pool::Pool {
    #[deprecated = "renamed to `search_briefly`"]
    pub fn run_errand(&mut self, job: crate::engine::Job) {
        self.search_briefly(job);
    }
}

impl crate::pgn::Letters {
    #[deprecated = "these are the first five; use `KNOWN`"]
    pub const ALL: [Self; 5] = Self::COMMON;
}
