//! The day's session and the lessons. They put the plan, the cards, the repertoire, the puzzles and the endings together.

pub mod agenda;
pub mod calls;
pub mod lessons;
pub mod session;

use std::rc::Rc;

use crate::{
    insights::Insights,
    practice::Practice,
    puzzles::Puzzles,
    repertoire::Repertoires,
    store::{Store, record::Records},
};

pub(crate) struct Course {
    pub store: Rc<Store>,
    pub insights: Rc<Insights>,
    pub practice: Rc<Practice>,
    pub puzzles: Rc<Puzzles>,
    pub repertoires: Rc<Repertoires>,
}

pub(crate) const RECORDS: Records = &[];
