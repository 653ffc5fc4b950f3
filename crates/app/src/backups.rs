//! The user's data as a whole: out to one file, and back in.

use std::rc::Rc;

use kibitz_core::storage::{Backup, Records, Table, prefix};

use crate::{
    platform::Database,
    replies::{BackupFile, RestoreError, Restored},
    store::{Store, Transaction},
};

/// It holds what waits in memory too, and that alone if the database cannot be read.
pub(crate) async fn back_up(store: &Store, database: &dyn Database, settings: String) -> Option<BackupFile> {
    let (mut records, mut unread) = (Records::new(), None);
    for table in Table::ALL.into_iter().filter(|table| *table != Table::Digests) {
        let mut read = store.read();
        records.insert(table, read.scan(table, "").await);
        unread = unread.or(read.blind);
    }
    let (backup, damaged) = Backup::new(settings, records);
    Some(BackupFile { url: database.publish(backup)?, damaged, is_partial: unread.is_some() })
}

/// Merges in one transaction, so that a failure changes nothing.
pub(crate) async fn restore(store: &Rc<Store>, bytes: Vec<u8>) -> Result<Restored, RestoreError> {
    let Backup { settings, records } = Backup::read(&bytes).map_err(RestoreError::Backup)?;
    drop(bytes);
    let merge = async |transaction: &mut Transaction| {
        let listed = transaction.scan(Table::Summaries, "").await;
        let mut new_games = 0;
        for (&table, rows) in &records {
            // A run is the same wherever it was made, so those that a review adds meanwhile are no conflict.
            let ours = match table {
                Table::Runs => store.read().scan(table, "").await,
                _ => transaction.scan(table, "").await,
            };
            for (key, theirs) in rows {
                // A game that either side has in its library ends up in the library.
                match key.strip_prefix(prefix::BIN).filter(|_| table == Table::Summaries) {
                    Some(id) if listed.contains_key(id) => continue,
                    None if table == Table::Summaries && !listed.contains_key(key) => {
                        new_games += 1;
                        transaction.set(table, format!("{}{key}", prefix::BIN), None);
                    }
                    _ => {}
                }
                if let Some(merged) = table.merge(key, ours.get(key).map(String::as_str), theirs.clone()) {
                    transaction.set(table, key.clone(), Some(merged));
                }
            }
        }
        new_games
    };
    let new_games = store.transact(merge).await.map_err(RestoreError::Storage)?;
    Ok(Restored { settings, new_games })
}
