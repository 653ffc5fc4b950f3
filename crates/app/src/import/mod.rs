//! Bringing games in: from text, from files, from the sites and from links.

pub mod batch;
pub mod calls;
pub mod files;
pub mod months;
pub mod online;
pub mod payload;
pub mod progress;
pub mod sample;
pub mod typed_name;

use std::rc::Rc;

use self::{batch::Batch, online::Online};
use crate::store::{Store, record::Records};

pub(crate) struct Imports {
    pub store: Rc<Store>,
    pub batch: Rc<Batch>,
    pub online: Online,
}

pub(crate) const RECORDS: Records = &[];
