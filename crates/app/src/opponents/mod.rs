//! Files on opponents: the openings of their games, which stay out of the library, and what to prepare for them.

pub mod calls;
pub mod dossier;
pub mod filing;
pub mod findings;
pub(crate) mod records;
pub mod views;

use std::rc::Rc;

use crate::{
    repertoire::Repertoires,
    store::{Store, record::Records},
};

pub(crate) struct Opponents {
    pub store: Rc<Store>,
    pub repertoires: Rc<Repertoires>,
}

pub(crate) const RECORDS: Records = records::ALL;
