use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use walkdir::WalkDir;

/// Contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}
