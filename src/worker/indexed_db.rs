//! IndexedDB as tables of JSON text under text keys. `docs/storage.md` describes the records.

use std::{future::IntoFuture, rc::Rc};

use futures::future::{join, join_all};
use idb::{
    Database, DatabaseEvent, Error, Event, Factory, KeyRange, ObjectStoreParams, Query, Request,
    TransactionMode,
};
use kibitz_app::{
    platform::database::{Commit, MOST_READS_APART, Read, Rows, Table, Write, rows_under},
    store::migration::{FORMAT_VERSION, Stored, migrate},
};
use strum::VariantArray;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

pub struct Connection(Database);

impl Connection {
    /// `on_close` is called when the connection is closed from outside, with whether that was for an upgrade.
    pub async fn open(on_close: Rc<dyn Fn(bool)>) -> Result<Connection, Error> {
        let mut request = Factory::new()?.open(kibitz_web::DATABASE, Some(FORMAT_VERSION))?;
        request.on_upgrade_needed(|event| {
            let Ok(database) = event.database() else { return };
            let existing = database.store_names();
            for table in
                Table::VARIANTS.iter().filter(|table| !existing.iter().any(|name| name == table.name()))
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
        let on_loss = on_close.clone();
        database.on_close(move |_| on_loss(false));
        database.on_version_change(move |event| {
            if let Ok(database) = event.database() {
                database.close();
            }
            // A deletion has no new version.
            on_close(
                js_sys::Reflect::get(&event, &"newVersion".into()).is_ok_and(|version| !version.is_null()),
            );
        });
        Ok(Connection(database))
    }

    pub async fn scan(&self, table: Table, prefix: &str) -> Result<Rows, Error> {
        scan(&self.0.transaction(&[table.name()], TransactionMode::ReadOnly)?, table, prefix).await
    }

    pub async fn commit(&self, reads: &[Read], writes: &[Write]) -> Result<Commit, Error> {
        self.transact(async |transaction| {
            for &table in Table::VARIANTS {
                if !still_hold(
                    transaction,
                    table,
                    &Vec::from_iter(reads.iter().filter(|read| read.table == table)),
                )
                .await?
                {
                    return Ok(Commit::Conflict);
                }
            }
            for writes in writes.chunk_by(|one, next| one.table == next.table) {
                let store = transaction.object_store(writes[0].table.name())?;
                for Write { key, value, .. } in writes {
                    match value {
                        Some(value) => drop(store.put(&value.into(), Some(&key.into()))?),
                        None => drop(store.delete(JsValue::from(key))?),
                    }
                }
            }
            Ok(Commit::Done)
        })
        .await
    }

    pub async fn clear(&self) -> Result<(), Error> {
        self.transact(async |transaction| {
            Table::VARIANTS
                .iter()
                .try_for_each(|table| transaction.object_store(table.name())?.clear().map(drop))
        })
        .await
    }

    /// The transaction lives for as long as `requests` awaits nothing but its requests.
    async fn transact<T>(
        &self,
        requests: impl AsyncFnOnce(&idb::Transaction) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let transaction = self.0.transaction(
            &Vec::from_iter(Table::VARIANTS.iter().map(|table| table.name())),
            TransactionMode::ReadWrite,
        )?;
        match requests(&transaction).await {
            Ok(result) => transaction
                .await?
                .is_committed()
                .then_some(result)
                .ok_or(Error::TransactionAbortError(JsValue::NULL)),
            Err(error) => {
                let _ = transaction.abort();
                Err(error)
            }
        }
    }
}

/// Whether these reads of one table would find the same again.
async fn still_hold(transaction: &idb::Transaction, table: Table, reads: &[&Read]) -> Result<bool, Error> {
    if reads.len() >= MOST_READS_APART && table.is_small() {
        let whole = scan(transaction, table, "").await?;
        return Ok(reads.iter().all(|read| rows_under(&whole, &read.prefix) == read.rows));
    }
    let now = join_all(reads.iter().map(|read| scan(transaction, table, &read.prefix))).await;
    Ok(now.into_iter().collect::<Result<Vec<_>, _>>()?.iter().eq(reads.iter().map(|read| &read.rows)))
}

/// A value that is not text comes back empty.
async fn scan(transaction: &idb::Transaction, table: Table, prefix: &str) -> Result<Rows, Error> {
    let store = transaction.object_store(table.name())?;
    let range =
        || KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None).map(Query::from);
    let keys = store.get_all_keys(Some(range()?), None)?.into_future();
    let values = store.get_all(Some(range()?), None)?.into_future();
    let (keys, values) = join(keys, values).await;
    let text = |value: JsValue| value.as_string().unwrap_or_default();
    Ok(keys?.into_iter().map(text).zip(values?.into_iter().map(text)).collect())
}

async fn migrate_records(upgrade: &idb::Transaction, from_version: u32) -> Result<(), Error> {
    // Put last, so that no record is taken for an old one in the table that it has moved to.
    let mut moved = Vec::new();
    for &table in Table::VARIANTS {
        let store = upgrade.object_store(table.name())?;
        let keys = store.get_all_keys(None, None)?.await?;
        for (key, value) in keys.iter().zip(store.get_all(None, None)?.await?) {
            let Some((key, value)) = key.as_string().zip(value.as_string()) else { continue };
            let old = Stored { table, key, value };
            let new = migrate(from_version, old.clone());
            if new != old {
                store.delete(JsValue::from(old.key))?;
                moved.push(new);
            }
        }
    }
    for Stored { table, key, value } in moved {
        upgrade.object_store(table.name())?.put(&value.into(), Some(&key.into()))?;
    }
    Ok(())
}
