//! One kind of record, kept in memory and read again only where it has changed, so that a large library is read once.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::BTreeMap,
    marker::PhantomData,
    rc::Rc,
};

use futures::lock::Mutex;

use super::transaction::Transaction;
use crate::{platform::database::Table, runtime::changes::Changes};

/// With more changed keys than this, one read of them all is faster.
const MOST_READ_APART: usize = 100;

/// Records by key, with `None` for a damaged one. The type is erased so that this code is compiled only once,
/// which keeps the download small.
type Values = BTreeMap<String, Option<Rc<dyn Any>>>;

pub(super) struct Mirror {
    pub table: Table,
    pub prefix: &'static str,
    is_key: fn(&str) -> bool,
    parse: fn(&str) -> Option<Rc<dyn Any>>,
    records: Mutex<Rc<Values>>,
    /// Each changed key with the number of its notice. An empty one stands for all.
    stale: RefCell<BTreeMap<String, u64>>,
    notices: Cell<u64>,
}

/// The records as they were at one moment, by key.
pub(crate) struct Snapshot<Value>(Rc<Values>, PhantomData<Value>);

impl<Value: 'static> Snapshot<Value> {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)?.as_ref()?.downcast_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().filter_map(|(key, record)| Some((key.as_str(), record.as_ref()?.downcast_ref()?)))
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.iter().map(|(_, record)| record)
    }

    pub fn damaged(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(_, record)| record.is_none()).map(|(key, _)| key.as_str())
    }
}

impl Mirror {
    pub fn new(
        (table, prefix): (Table, &'static str),
        is_key: fn(&str) -> bool,
        parse: fn(&str) -> Option<Rc<dyn Any>>,
    ) -> Mirror {
        let stale = RefCell::new(BTreeMap::from([(String::new(), 0)]));
        Mirror { table, prefix, is_key, parse, records: Mutex::default(), stale, notices: Cell::new(0) }
    }

    pub fn notice(&self, changes: &Changes) {
        self.notices.set(self.notices.get() + 1);
        for key in changes.keys(self.table) {
            let own = key.strip_prefix(self.prefix).filter(|own| (self.is_key)(own));
            if let Some(own) = own.or(key.is_empty().then_some("")) {
                self.stale.borrow_mut().insert(own.to_owned(), self.notices.get());
            }
        }
    }

    pub async fn snapshot<Value>(&self, read: Transaction) -> Snapshot<Value> {
        Snapshot(self.catch_up(read).await, PhantomData)
    }

    async fn catch_up(&self, mut read: Transaction) -> Rc<Values> {
        let mut records = self.records.lock().await;
        let (heard, mut stale) = (self.notices.get(), Vec::from_iter(self.stale.borrow().keys().cloned()));
        if stale.len() > MOST_READ_APART || stale.first().is_some_and(String::is_empty) {
            stale = vec![String::new()];
        }
        for changed in stale {
            let rows = read.scan(self.table, &format!("{}{changed}", self.prefix)).await;
            match changed.is_empty() {
                true => *records = Rc::default(),
                false => drop(Rc::make_mut(&mut records).remove(&changed)),
            }
            let own = rows.iter().filter_map(|(key, text)| Some((key.strip_prefix(self.prefix)?, text)));
            let parsed = own
                .filter(|(key, _)| (self.is_key)(key))
                .map(|(key, text)| (key.to_owned(), (self.parse)(text)));
            Rc::make_mut(&mut records).extend(parsed);
        }
        if read.blind.is_none() {
            self.stale.borrow_mut().retain(|_, notice| *notice > heard);
        }
        records.clone()
    }
}
