//! Fresh puzzles: those that come with the app, a slice of Lichess's, and the player's rating at them.

pub mod calls;
mod choice;
pub mod imported;
pub mod lichess;
pub mod pack;
pub mod problem;
pub mod rating;
mod records;
pub mod solving;

use std::{cell::OnceCell, rc::Rc};

use self::pack::Pack;
use crate::{
    import::batch::Batch,
    runtime::{engines::Engines, parts::Part},
    store::{Store, record::Records},
};

pub(crate) struct Puzzles {
    store: Rc<Store>,
    engines: Rc<Engines>,
    /// It takes the files that the page uploads.
    batch: Rc<Batch>,
    file: Part<Rc<[u8]>>,
    pack: OnceCell<Pack>,
}

impl Puzzles {
    pub fn new(store: Rc<Store>, engines: Rc<Engines>, batch: Rc<Batch>, file: Part<Rc<[u8]>>) -> Puzzles {
        Puzzles { store, engines, batch, file, pack: OnceCell::new() }
    }
}

pub(crate) const RECORDS: Records = records::ALL;
