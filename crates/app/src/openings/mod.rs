//! The openings of a player's own games, and where they go wrong.

pub mod calls;
pub mod pages;
pub mod repertoire;

use std::rc::Rc;

use crate::{
    insights::Insights,
    store::{Store, record::Records},
};

pub(crate) struct Openings {
    pub store: Rc<Store>,
    pub insights: Rc<Insights>,
}

pub(crate) const RECORDS: Records = &[];
