//! Storage that never fails: what the database refuses is kept in memory, and the page is told.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, Shared},
};
use kibitz_core::storage::Table;
use kibitz_web::events::{Event, StorageFailure};
use serde::{Serialize, de::DeserializeOwned};

pub use crate::database::Write;
use crate::{database::Connection, outbox::Outbox};

pub struct Store {
    connection: Shared<LocalBoxFuture<'static, Result<Rc<Connection>, StorageFailure>>>,
    superseded: Rc<Cell<bool>>,
    /// Overrides the database. `None` is a deletion.
    unsaved: RefCell<BTreeMap<(Table, String), Option<String>>>,
    outbox: Outbox,
}

/// A record that is there but cannot be read.
pub struct Damaged;

impl Write {
    pub fn put(table: Table, key: impl Into<String>, record: &impl Serialize) -> Write {
        Write { table, key: key.into(), value: Some(serde_json::to_string(record).unwrap_or_default()) }
    }

    pub fn delete(table: Table, key: impl Into<String>) -> Write {
        Write { table, key: key.into(), value: None }
    }
}

impl Store {
    pub fn open(outbox: Outbox) -> Store {
        let superseded = Rc::new(Cell::new(false));
        let (flag, to_page) = (superseded.clone(), outbox.clone());
        let opening = async move {
            let told = to_page.clone();
            let on_superseded = move || {
                flag.set(true);
                told.tell(Event::StorageFailed(StorageFailure::Superseded));
            };
            let opened = Connection::open(on_superseded).await.map(Rc::new).map_err(|error| match error {
                idb::Error::DomException(cause) if cause.name() == "VersionError" => {
                    StorageFailure::Superseded
                }
                _ => StorageFailure::Unavailable,
            });
            opened.inspect_err(|failure| to_page.tell(Event::StorageFailed(*failure)))
        };
        Store { connection: opening.boxed_local().shared(), superseded, unsaved: RefCell::default(), outbox }
    }

    /// The records whose keys start with `prefix`, as JSON, in the order of their keys.
    pub async fn scan_text(&self, table: Table, prefix: &str) -> BTreeMap<String, String> {
        self.try_scan(table, prefix).await.unwrap_or_else(|failure| {
            self.report(failure);
            self.with_unsaved(BTreeMap::new(), table, prefix)
        })
    }

    /// Fails if the database holds records that it will not give. Where there is none, memory holds them all.
    pub async fn try_scan(
        &self,
        table: Table,
        prefix: &str,
    ) -> Result<BTreeMap<String, String>, StorageFailure> {
        let saved = match self.connection.clone().await {
            Ok(connection) => {
                connection.scan(table, prefix).await.map_err(|_| StorageFailure::Unavailable)?
            }
            Err(StorageFailure::Unavailable) => Vec::new(),
            Err(failure) => return Err(failure),
        };
        Ok(self.with_unsaved(saved.into_iter().collect(), table, prefix))
    }

    fn with_unsaved(
        &self,
        mut records: BTreeMap<String, String>,
        table: Table,
        prefix: &str,
    ) -> BTreeMap<String, String> {
        let unsaved = self.unsaved.borrow();
        let from_prefix = unsaved.range((table, prefix.to_owned())..);
        for ((_, key), value) in
            from_prefix.take_while(|((own, key), _)| *own == table && key.starts_with(prefix))
        {
            match value {
                Some(value) => records.insert(key.clone(), value.clone()),
                None => records.remove(key),
            };
        }
        records
    }

    /// Damaged records are left out.
    pub async fn scan<T: DeserializeOwned>(&self, table: Table, prefix: &str) -> Vec<T> {
        self.scan_text(table, prefix)
            .await
            .values()
            .filter_map(|text| serde_json::from_str(text).ok())
            .collect()
    }

    pub async fn get<T: DeserializeOwned>(&self, table: Table, key: &str) -> Result<Option<T>, Damaged> {
        let text = self.scan_text(table, key).await.remove(key);
        text.map(|text| serde_json::from_str(&text).map_err(|_| Damaged)).transpose()
    }

    pub async fn write(&self, writes: Vec<Write>) {
        if let Err(failure) = self.try_write(&writes).await {
            self.unsaved
                .borrow_mut()
                .extend(writes.into_iter().map(|write| ((write.table, write.key), write.value)));
            return self.report(failure);
        }
        // There may be room again.
        let owed: Vec<Write> = self
            .unsaved
            .borrow()
            .iter()
            .map(|((table, key), value)| Write { table: *table, key: key.clone(), value: value.clone() })
            .collect();
        if !owed.is_empty() && self.try_write(&owed).await.is_ok() && self.unsaved.borrow().is_empty() {
            self.outbox.tell(Event::StorageRecovered);
        }
    }

    /// Saves all of the writes or none.
    pub async fn try_write(&self, writes: &[Write]) -> Result<(), StorageFailure> {
        let connection = self.connection.clone().await?;
        // A transaction of plain puts aborts for want of space, and hardly for anything else.
        connection.write(writes).await.map_err(|error| match error {
            idb::Error::TransactionOpenFailed(_) => StorageFailure::Unavailable,
            _ => StorageFailure::Full,
        })?;
        let mut unsaved = self.unsaved.borrow_mut();
        for write in writes {
            unsaved.remove(&(write.table, write.key.clone()));
        }
        Ok(())
    }

    pub async fn clear(&self) -> Result<(), StorageFailure> {
        self.unsaved.take();
        match self.connection.clone().await {
            Ok(connection) => connection.clear().await.map_err(|_| StorageFailure::Unavailable),
            Err(StorageFailure::Unavailable) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    fn report(&self, failure: StorageFailure) {
        self.outbox.tell(Event::StorageFailed(if self.superseded.get() {
            StorageFailure::Superseded
        } else {
            failure
        }));
    }
}
