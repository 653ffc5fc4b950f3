//! When this browser last made a backup, and what has changed since.

use kibitz_app::backup::reminder::BackupStatus;

use crate::settings::storage;

const STORAGE_KEY: &str = "kibitz.keeping";

pub fn stored() -> BackupStatus {
    storage()
        .and_then(|storage| serde_json::from_str(&storage.get_item(STORAGE_KEY).ok()??).ok())
        .unwrap_or_default()
}

pub fn note(change: impl FnOnce(&mut BackupStatus)) -> Option<()> {
    let mut since_backup = stored();
    change(&mut since_backup);
    storage()?.set_item(STORAGE_KEY, &serde_json::to_string(&since_backup).ok()?).ok()
}

pub fn forget() -> Option<()> {
    storage()?.remove_item(STORAGE_KEY).ok()
}
