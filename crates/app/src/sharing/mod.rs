//! Share links, with the review where it fits.

pub mod calls;
pub mod exchange;
pub mod link;
pub mod review;

use std::rc::Rc;

use crate::{
    import::batch::Batch,
    runtime::book::LateBook,
    store::{Store, record::Records},
};

pub(crate) struct Sharing {
    pub store: Rc<Store>,
    pub batch: Rc<Batch>,
    pub book: Rc<LateBook>,
}

pub(crate) const RECORDS: Records = &[];
