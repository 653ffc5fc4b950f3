//! The user's data as a whole: out to one file, back in, or gone.

use js_sys::Array;
use kibitz_core::storage::{Backup, Records, Table};
use kibitz_web::calls::{BackupFile, RestoreError, Restored};
use web_sys::{Blob, Url};

use crate::store::{Store, Write};

pub async fn back_up(store: &Store, settings: String) -> Option<BackupFile> {
    let mut records = Records::new();
    for table in Table::ALL.into_iter().filter(|table| *table != Table::Digests) {
        records.insert(table, store.try_scan(table, "").await.ok()?);
    }
    let (backup, damaged) = Backup::new(settings, records);
    let pieces = Array::new();
    backup.write(|piece| _ = pieces.push(&piece.into()));
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&pieces).ok()?).ok()?;
    Some(BackupFile { url, damaged })
}

/// Merges in one transaction, so that a failure changes nothing.
pub async fn restore(store: &Store, bytes: Vec<u8>) -> Result<Restored, RestoreError> {
    let Backup { settings, records } = Backup::read(&bytes).map_err(RestoreError::Backup)?;
    drop(bytes);
    let (mut writes, mut new_games) = (Vec::new(), 0);
    for (table, rows) in records {
        let ours = store.try_scan(table, "").await.map_err(RestoreError::Storage)?;
        for (key, theirs) in rows {
            new_games += usize::from(table == Table::Games && !ours.contains_key(&key));
            let merged = table.merge(&key, ours.get(&key).map(String::as_str), theirs);
            writes.extend(merged.map(|value| Write { table, key, value: Some(value) }));
        }
    }
    store.try_write(&writes).await.map_err(RestoreError::Storage)?;
    Ok(Restored { settings, new_games })
}
