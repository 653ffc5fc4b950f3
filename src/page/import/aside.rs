//! Files of games that are not meant for the library.

use std::collections::BTreeMap;

use kibitz_app::import::files::Source;
use kibitz_pgn::{error::ReadError, limits::MAX_FILE_BYTES};
use web_sys::{Blob, File};

use crate::{backend, browser, msg, words::words};

/// Hands them to the worker. Gives what the call that reads them needs, or else the cause in words.
pub async fn upload(files: &[File]) -> Result<Source, String> {
    let blobs = Vec::from_iter(files.iter().cloned().map(Blob::from));
    if blobs.iter().map(Blob::size).sum::<f64>() > MAX_FILE_BYTES as f64 {
        return Err(words().read_error(&ReadError::TooLarge));
    }
    backend::upload(&blobs, |_| ()).await.ok_or_else(|| words().get(msg::LICHESS_UNREADABLE))?;
    Ok(Source::Files { region: browser::region(), encodings: BTreeMap::new() })
}
