//! The names that the user follows, and their new games. A site is asked nothing that the user has not asked for.

pub mod account;
pub mod calls;
pub mod check;
pub mod following;
pub mod look;
pub mod records;
pub mod schedule;
pub mod window;

use std::{cell::Cell, rc::Rc};

use crate::{
    platform::Clock,
    runtime::owner::Job,
    sites::http::Http,
    store::{Store, record::Records},
};

pub(crate) struct Accounts {
    store: Rc<Store>,
    http: Rc<Http>,
    clock: Rc<dyn Clock>,
    pub job: Job,
    /// An automatic account is due for a new check if its last one ended before this time.
    wanted_after: Cell<Option<u64>>,
}

pub(crate) const RECORDS: Records = records::ALL;
