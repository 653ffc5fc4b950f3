//! What the page says of its tab.

pub mod calls;

use std::{cell::Cell, rc::Rc};

use crate::{
    accounts::Accounts,
    runtime::changes::Changes,
    store::{Store, record::Records},
};

pub(crate) struct Tab {
    pub store: Rc<Store>,
    pub accounts: Rc<Accounts>,
    pub is_in_view: Rc<Cell<bool>>,
}

impl Tab {
    /// On coming into view, treat everything as changed: this tab may have missed notices while frozen, or
    /// another may have closed before announcing a write.
    fn show(&self, is_in_view: bool) {
        if !self.is_in_view.replace(is_in_view) && is_in_view {
            self.store.notice(&Changes::everything());
        }
        if is_in_view {
            self.accounts.note_in_view();
        }
    }
}

pub(crate) const RECORDS: Records = &[];
