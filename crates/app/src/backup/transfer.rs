//! Making a backup, and merging one into what is stored.

use std::{collections::BTreeMap, rc::Rc};

use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::file::{Backup, BackupError, Tables};
use crate::{
    library::{
        copies::pooling,
        games,
        marks::Marks,
        records::{BEFORE_MERGE, BIN, BeforeMerge, Binned, GameRecord, MARKS, SUMMARIES},
    },
    platform::database::{Database, StorageFailure, Table},
    store::{Store, transaction::Transaction},
};

#[derive(Serialize, Deserialize)]
pub struct BackupFile {
    /// An object URL, which spares the page a copy of the file.
    pub url: String,
    /// Records that were left out.
    pub damaged: usize,
    /// The database could not be read, so the file holds only what was in memory.
    pub is_partial: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Restored {
    pub settings: String,
    pub new_games: usize,
}

#[derive(Serialize, Deserialize)]
pub enum RestoreError {
    Backup(BackupError),
    Storage(StorageFailure),
}

/// Makes a backup, including unsaved writes. If the database cannot be read, the backup has only those writes.
pub(crate) async fn back_up(store: &Store, database: &dyn Database, settings: String) -> Option<BackupFile> {
    let (mut records, mut unread) = (Tables::new(), None);
    for &table in Table::VARIANTS.iter().filter(|table| **table != Table::Digests) {
        let mut read = store.read();
        records.insert(table, read.scan(table, "").await);
        unread = unread.or(read.blind);
    }
    let (backup, damaged) = Backup::new(store.schema, settings, records);
    Some(BackupFile { url: database.publish(&mut backup.pieces())?, damaged, is_partial: unread.is_some() })
}

fn corrected(games: &BTreeMap<String, String>, id: &str) -> Option<u64> {
    serde_json::from_str::<Marks>(games.get(&format!("{}{id}", MARKS.prefix))?).ok()?.corrected
}

/// Undoes a merge in the backup's `records` if the merged copy is a separate game on this device.
async fn undo_undone_merges(store: &Store, records: &mut Tables) {
    let bin = records.get(&Table::Summaries).into_iter().flatten();
    let merges = Vec::from_iter(bin.filter_map(|(key, binned)| {
        let copy: GameId = key.strip_prefix(BIN.prefix)?.parse().ok()?;
        Some((serde_json::from_str::<Binned>(binned).ok()?.merged_into?, copy))
    }));
    let (mut read, games) = (store.read(), records.entry(Table::Games).or_default());
    for (kept, copy) in merges {
        if read.find(SUMMARIES, &copy).await.is_some() {
            part(games, &kept, &copy);
        }
    }
}

fn part(games: &mut BTreeMap<String, String>, kept: &GameId, copy: &GameId) -> Option<()> {
    let before: BeforeMerge =
        serde_json::from_str(&games.remove(&format!("{}{copy}", BEFORE_MERGE.prefix))?).ok()?;
    let record = |id: &GameId| serde_json::from_str::<GameRecord>(games.get(id.as_str())?).ok();
    let game = pooling::without_pooled(&record(kept)?.game, &before.record.game, &record(copy)?.game);
    games
        .insert(kept.to_string(), serde_json::to_string(&GameRecord { game, ..before.record }).ok()?)
        .map(drop)
}

/// Merges in one transaction, so that a failure changes nothing.
pub(crate) async fn restore(store: &Rc<Store>, bytes: Vec<u8>) -> Result<Restored, RestoreError> {
    let Backup { settings, mut records } =
        Backup::read(store.schema, &bytes).map_err(RestoreError::Backup)?;
    drop(bytes);
    undo_undone_merges(store, &mut records).await;
    let merge = async |transaction: &mut Transaction| {
        let listed = transaction.scan(Table::Summaries, "").await;
        let (mut new_games, mut merged_games) = (0, Vec::<GameId>::new());
        for (&table, rows) in &records {
            // An engine run is the same on every device, so runs are read outside the transaction: a review
            // that adds some meanwhile must not cause a conflict.
            let ours = match table {
                Table::Runs => store.read().scan(table, "").await,
                _ => transaction.scan(table, "").await,
            };
            for (key, theirs) in rows {
                // A game that either side has in its library ends up in the library.
                match key.strip_prefix(BIN.prefix).filter(|_| table == Table::Summaries) {
                    Some(id) if listed.contains_key(id) => continue,
                    None if table == Table::Summaries && !listed.contains_key(key) => {
                        new_games += 1;
                        transaction.set(table, format!("{}{key}", BIN.prefix), None);
                    }
                    _ => {}
                }
                let own = ours.get(key).filter(|own| *own != theirs);
                merged_games.extend(own.filter(|_| table == Table::Games).and_then(|_| key.parse().ok()));
                // The moves and tags that were corrected last stand, and the others become a side line.
                let merged = match own
                    .filter(|_| table == Table::Games && corrected(rows, key) > corrected(&ours, key))
                {
                    Some(own) => store.schema.merge(table, key, Some(theirs), own).or(Some(theirs.clone())),
                    None => store.schema.merge(table, key, ours.get(key).map(String::as_str), theirs),
                };
                if merged.is_some() {
                    transaction.set(table, key.clone(), merged);
                }
            }
        }
        for id in &merged_games {
            games::refresh(transaction, id).await;
        }
        new_games
    };
    let new_games = store.transact(merge).await.map_err(RestoreError::Storage)?;
    Ok(Restored { settings, new_games })
}
