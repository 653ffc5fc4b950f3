//! The stored games: adding, finding, marking and correcting them, the bin, and duplicates.

pub mod adding;
pub mod arrival;
pub mod bin;
pub mod calls;
pub mod card_key;
pub mod copies;
pub mod corrections;
pub mod duplicates;
pub mod filter;
pub mod games;
pub mod glimpse;
pub mod index;
pub mod listing;
pub mod marking;
pub mod marks;
pub mod merging;
pub mod move_records;
pub mod outline;
pub mod records;
pub mod revisions;
pub mod search;
pub mod summary;
pub mod twin;
pub mod view;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use kibitz_review::id::AnalysisKey;

use crate::{
    platform::Collator,
    store::{Store, record::Records},
};

pub(crate) struct Library {
    store: Rc<Store>,
    collator: Rc<dyn Collator>,
    /// The [`placement`] at each ply, from the first search for a position on.
    placements: RefCell<BTreeMap<AnalysisKey, Vec<u64>>>,
}

pub(crate) const RECORDS: Records = records::ALL;
