//! The patterns in many reviews, beside those of other players, and the plan that follows from them.

pub mod calls;
pub mod digest;
pub mod figure;
pub mod findings;
pub mod fit;
pub mod headline;
pub mod measure;
pub mod pages;
pub mod peers;
pub mod plan;
pub mod records;
pub mod reviewed;
pub mod topic;

use std::rc::Rc;

use futures::lock::Mutex;

use crate::{
    runtime::outbox::Outbox,
    store::{Store, record::Records},
};

pub(crate) struct Insights {
    store: Rc<Store>,
    outbox: Outbox,
    /// So that two queries do not make the same digests.
    digesting: Mutex<()>,
}

impl Insights {
    pub fn new(store: Rc<Store>, outbox: Outbox) -> Insights {
        Insights { store, outbox, digesting: Mutex::default() }
    }
}

pub(crate) const RECORDS: Records = records::ALL;
