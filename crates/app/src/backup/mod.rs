//! The user's data as a whole: out to one file, back in, and deleted.

pub mod calls;
pub mod file;
pub mod reminder;
pub mod transfer;

use std::rc::Rc;

use crate::{
    import::batch::Batch,
    platform::database::Database,
    store::{Store, record::Records},
};

pub(crate) struct Backups {
    pub store: Rc<Store>,
    pub database: Rc<dyn Database>,
    pub batch: Rc<Batch>,
}

pub(crate) const RECORDS: Records = &[];
