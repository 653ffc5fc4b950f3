use super::{
    Backups,
    transfer::{self, BackupFile, RestoreError, Restored},
};
use crate::{feature::calls, platform::database::StorageFailure};

calls! {
    |backups: Backups, changes|

    at_start {}

    on_demand {
        BackUp { settings: String } -> Option<BackupFile> {
            answer: transfer::back_up(&backups.store, &*backups.database, settings).await,
        }
        /// Merges the upload, which is a backup.
        Restore {} -> Result<Restored, RestoreError> {
            answer: transfer::restore(&backups.store, backups.batch.take_upload()).await,
            saves_work: true,
        }
        /// Deletes all stored data, including the bin.
        DeleteAll {} -> Result<(), StorageFailure> {
            answer: backups.store.clear().await,
        }
    }
}
