//! IndexedDB as tables of JSON text under text keys. `docs/storage.md` describes the records.

use std::future::IntoFuture;

use idb::{
    Database, DatabaseEvent, Error, Event, Factory, KeyRange, ObjectStoreParams, Query, Request,
    TransactionMode,
};
use kibitz_core::storage::{FORMAT_VERSION, Table, migrate};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

/// A record to put, or with no value, to delete.
#[derive(Clone)]
pub struct Write {
    pub table: Table,
    pub key: String,
    pub value: Option<String>,
}

pub struct Connection(Database);

impl Connection {
    /// `on_superseded` is called when another tab upgrades the database, which closes this connection.
    pub async fn open(on_superseded: impl FnOnce() + 'static) -> Result<Connection, Error> {
        let mut request = Factory::new()?.open(kibitz_web::DATABASE, Some(FORMAT_VERSION))?;
        request.on_upgrade_needed(|event| {
            let Ok(database) = event.database() else { return };
            let existing = database.store_names();
            for table in
                Table::ALL.into_iter().filter(|table| !existing.iter().any(|name| name == table.name()))
            {
                // A failure aborts the upgrade, and with it the request.
                let _ = database.create_object_store(table.name(), ObjectStoreParams::new());
            }
            let from_version = event.old_version().unwrap_or(0);
            if let Some(transaction) =
                event.target().ok().and_then(|request| request.transaction()).filter(|_| from_version > 0)
            {
                spawn_local(async move {
                    if migrate_records(&transaction, from_version).await.is_err() {
                        // The database then stays whole, at its old version.
                        let _ = transaction.abort();
                    }
                });
            }
        });
        let mut database = request.await?;
        database.on_version_change(|event| {
            if let Ok(database) = event.database() {
                database.close();
            }
            on_superseded();
        });
        Ok(Connection(database))
    }

    /// The records whose keys start with `prefix`. A value that is not text comes back empty.
    pub async fn scan(&self, table: Table, prefix: &str) -> Result<Vec<(String, String)>, Error> {
        let transaction = self.0.transaction(&[table.name()], TransactionMode::ReadOnly)?;
        let store = transaction.object_store(table.name())?;
        let range = || {
            KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None).map(Query::from)
        };
        let keys = store.get_all_keys(Some(range()?), None)?.into_future();
        let values = store.get_all(Some(range()?), None)?.into_future();
        let (keys, values) = futures::future::join(keys, values).await;
        let text = |value: JsValue| value.as_string().unwrap_or_default();
        Ok(keys?.into_iter().map(text).zip(values?.into_iter().map(text)).collect())
    }

    /// All of the writes are made, or none.
    pub async fn write(&self, writes: &[Write]) -> Result<(), Error> {
        self.transact(|transaction| {
            for Write { table, key, value } in writes {
                let (store, key) = (transaction.object_store(table.name())?, JsValue::from(key));
                match value {
                    Some(value) => drop(store.put(&value.into(), Some(&key))?),
                    None => drop(store.delete(key)?),
                }
            }
            Ok(())
        })
        .await
    }

    pub async fn clear(&self) -> Result<(), Error> {
        self.transact(|transaction| {
            Table::ALL.iter().try_for_each(|table| transaction.object_store(table.name())?.clear().map(drop))
        })
        .await
    }

    async fn transact(
        &self,
        requests: impl FnOnce(&idb::Transaction) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let transaction = self.0.transaction(&Table::ALL.map(Table::name), TransactionMode::ReadWrite)?;
        if let Err(error) = requests(&transaction) {
            transaction.abort()?;
            return Err(error);
        }
        let committed = transaction.await?.is_committed();
        committed.then_some(()).ok_or(Error::TransactionAbortError(JsValue::NULL))
    }
}

async fn migrate_records(upgrade: &idb::Transaction, from_version: u32) -> Result<(), Error> {
    for table in Table::ALL {
        let store = upgrade.object_store(table.name())?;
        let keys = store.get_all_keys(None, None)?.await?;
        for (key, value) in keys.iter().zip(store.get_all(None, None)?.await?) {
            if let Some(record) = value.as_string() {
                store.put(&migrate(from_version, table, record).into(), Some(key))?;
            }
        }
    }
    Ok(())
}
