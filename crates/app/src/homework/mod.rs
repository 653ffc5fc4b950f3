//! Homework between a teacher and a pupil. It travels both ways in a link or a file, and no server sees it.

pub mod calls;
pub mod link;
pub mod marking;
pub mod records;
pub mod sheet;
pub mod stored;

use std::rc::Rc;

use crate::{
    runtime::engines::Engines,
    store::{Store, record::Records},
};

pub(crate) struct Homework {
    pub store: Rc<Store>,
    pub engines: Rc<Engines>,
}

pub(crate) const RECORDS: Records = records::ALL;
