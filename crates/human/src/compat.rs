//! Released names of items that have been renamed.

use crate::{Model, Policy, Situation};

#[doc(hidden)]
#[deprecated = "renamed to `Policy`"]
pub type Instinct = Policy;

impl Model {
    #[doc(hidden)]
    #[deprecated = "renamed to `policy`"]
    pub fn instinct(&self, situation: Situation) -> Policy {
        self.policy(situation)
    }
}
