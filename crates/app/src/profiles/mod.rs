//! The people whose games are reviewed here, and the names that they play under.

pub mod calls;
pub mod from_settings;
pub mod profile;
pub mod records;
pub mod stored;

use std::rc::Rc;

use crate::store::{Store, record::Records};

pub(crate) struct Profiles {
    pub store: Rc<Store>,
}

pub(crate) const RECORDS: Records = records::ALL;
