//! A sheet as a link's payload: `1`, the format's version, then its JSON, zlib-compressed, in URL-safe Base64.

use serde::{Deserialize, Serialize};

use super::sheet::Sheet;
use crate::import::payload::{self, BadLink};

/// Messengers and mail programs cut longer links, so those go as a file.
pub const LONGEST_LINK: usize = 2000;
/// Of a file, which holds a link.
pub const MOST_FILE_BYTES: usize = 2 * payload::MAX_PGN_BYTES;
const BEFORE_PAYLOAD: &str = "#/homework/open/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadSheet {
    Damaged,
    TooLarge,
}

pub fn encode(sheet: &Sheet) -> String {
    payload::pack(&serde_json::to_string(sheet).unwrap_or_default())
}

pub fn decode(text: &str) -> Result<Sheet, BadSheet> {
    let json = payload::unpack(text)
        .map_err(|bad| if bad == BadLink::Damaged { BadSheet::Damaged } else { BadSheet::TooLarge })?;
    serde_json::from_str(&json)
        .ok()
        .filter(|sheet: &Sheet| sheet.is_sound() && !sheet.tasks.is_empty())
        .ok_or(BadSheet::Damaged)
}

/// Of the link in a text, whichever host it names.
pub fn payload_in(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once(BEFORE_PAYLOAD)?;
    rest.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next()
}
