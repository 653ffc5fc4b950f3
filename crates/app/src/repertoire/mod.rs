//! A profile's repertoire for each colour: building it, its gaps, and drilling it.

pub mod calls;
pub mod departure;
pub mod drill;
pub mod editing;
pub mod lines;
pub mod overview;
pub mod pgn;
pub mod proposal;
pub(crate) mod records;
pub mod schedule;
pub mod tour;
pub mod whose;

use std::{cell::RefCell, rc::Rc};

use kibitz_chess::book::Level;

use self::{lines::Repertoire, records::REPERTOIRES, whose::Whose};
use crate::{
    import::batch::Batch,
    openings::Openings,
    sites::http::Http,
    store::{Store, record::Records},
};

pub(crate) struct Repertoires {
    pub store: Rc<Store>,
    pub openings: Rc<Openings>,
    /// It takes the files that the page uploads.
    pub batch: Rc<Batch>,
    pub http: Rc<Http>,
    /// This tab's last change: the record's key, and the repertoire before and after.
    pub last_change: RefCell<Option<(String, [Repertoire; 2])>>,
}

pub(crate) const RECORDS: Records = records::ALL;

impl Repertoires {
    pub async fn read(&self, whose: &Whose) -> Rc<Repertoire> {
        self.store.snapshot(REPERTOIRES).await.get(&whose.key()).cloned().unwrap_or_default()
    }

    async fn level(&self, whose: &Whose) -> Level {
        self.openings.level(&whose.profile, whose.rating).await
    }
}
