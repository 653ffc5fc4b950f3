//! Retrying mistakes, and the deck that brings them back.

pub mod answers;
pub mod calendar;
pub mod calls;
pub mod card;
pub mod deck;
pub mod drill;
pub mod due;
pub mod exercise;
pub mod history;
pub mod kind;
pub mod log;
pub(crate) mod logbook;
pub mod notes;
pub mod puzzle;
pub mod records;
pub mod series;

use std::rc::Rc;

use crate::{
    insights::Insights,
    runtime::human::Human,
    store::{Store, record::Records},
};

pub(crate) struct Practice {
    pub store: Rc<Store>,
    pub human: Rc<Human>,
    pub insights: Rc<Insights>,
}

pub(crate) const RECORDS: Records = records::ALL;
