//! Syzygy's tables for three and four men, read from one tar archive.
//!
//! In the browser this is a WebAssembly module of its own. `shakmaty-syzygy` turns on shakmaty's 700 KB of attack
//! tables, which would otherwise be in the first download.

#[cfg(target_arch = "wasm32")]
mod web;

use std::{
    collections::BTreeMap,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use shakmaty::Chess;
use shakmaty_syzygy::{
    MaybeRounded, Tablebase,
    filesystem::{Filesystem, RandomAccessFile, ReadHint},
};

/// A table of results and one of distances for each of the 35 endings.
const FILES: usize = 70;

pub struct Tables(Tablebase<Chess>);

impl Tables {
    pub fn read(archive: &[u8]) -> io::Result<Tables> {
        let mut files = BTreeMap::new();
        for entry in tar::Archive::new(archive).entries()? {
            let (mut entry, mut bytes) = (entry?, Vec::new());
            entry.read_to_end(&mut bytes)?;
            files.insert(
                PathBuf::from(String::from_utf8_lossy(&entry.path_bytes()).as_ref()),
                File(bytes.into()),
            );
        }
        let mut tables = Tablebase::with_filesystem(Arc::new(Folder(files)));
        match tables.add_directory("")? {
            FILES => Ok(Tables(tables)),
            found => Err(io::Error::other(format!("the archive has {found} of the {FILES} tables"))),
        }
    }

    /// The plies to the next capture, pawn move or mate: negative if the side to move loses, and zero in a draw.
    /// With whether it may take one more.
    pub fn distance(&self, position: &Chess) -> Option<(i32, bool)> {
        let distance = self.0.probe_dtz(position).ok()?;
        Some((distance.ignore_rounding().0, matches!(distance, MaybeRounded::Rounded(_))))
    }
}

struct Folder(BTreeMap<PathBuf, File>);

#[derive(Clone)]
struct File(Arc<[u8]>);

impl Folder {
    fn file(&self, path: &Path) -> io::Result<&File> {
        self.0.get(path).ok_or(io::ErrorKind::NotFound.into())
    }
}

impl Filesystem for Folder {
    fn regular_file_size(&self, path: &Path) -> io::Result<u64> {
        Ok(self.file(path)?.0.len() as u64)
    }

    fn read_dir(&self, _: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.0.keys().cloned().collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn RandomAccessFile>> {
        Ok(Box::new(self.file(path)?.clone()))
    }
}

impl RandomAccessFile for File {
    fn read_at(&self, buffer: &mut [u8], offset: u64, _: ReadHint) -> io::Result<usize> {
        let rest = usize::try_from(offset).ok().and_then(|offset| self.0.get(offset..));
        rest.unwrap_or_default().read(buffer)
    }
}
