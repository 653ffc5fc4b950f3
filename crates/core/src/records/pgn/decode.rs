//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{
    MAX_FILE_BYTES, ReadError,
    binary::{SAMPLE_BYTES, is_binary},
};

/// The bytes that have been decoded are given back in such lots.
const BYTES_FREED_AT_ONCE: usize = 4 << 20;

/// Detects each game's encoding, since collections are joined from several files, and drops byte order marks.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_FILE_BYTES { Err(ReadError::TooLarge) } else { decode_owned(bytes.to_vec()) }
}

/// Like [`decode`], in little more memory than the text takes.
pub fn decode_owned(mut bytes: Vec<u8>) -> Result<String, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    if let Some(encoding) = utf16(&bytes) {
        bytes = encoding.decode(&bytes).0.into_owned().into_bytes();
    }
    if is_binary(&bytes) {
        return Err(ReadError::Binary);
    }
    Ok(plain_text(bytes).unwrap_or_else(|bytes| without_marks(decode_each_game(bytes))))
}

/// What [`decode`] makes of UTF-8, which needs none of its tables. Anything else is given back.
pub fn plain_text(bytes: Vec<u8>) -> Result<String, Vec<u8>> {
    if bytes.len() > MAX_FILE_BYTES || is_binary(&bytes) {
        return Err(bytes);
    }
    String::from_utf8(bytes).map(without_marks).map_err(|other| other.into_bytes())
}

fn without_marks(mut text: String) -> String {
    if text.contains('\u{feff}') {
        text.retain(|c| c != '\u{feff}');
    }
    text
}

/// The detector knows no UTF-16, in which even a game's end cannot be found. It shows in the zero half of ASCII.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = bytes.as_chunks::<2>().0.iter().take(SAMPLE_BYTES / 2);
    let is_often = |fits: fn(&&[u8; 2]) -> bool| sample.clone().filter(fits).count() * 4 > sample.len();
    match bytes {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
        _ if is_often(|unit| matches!(unit, [1..=0x7f, 0])) => Some(UTF_16LE),
        _ => is_often(|unit| matches!(unit, [0, 1..=0x7f])).then_some(UTF_16BE),
    }
}

fn decode_each_game(mut bytes: Vec<u8>) -> String {
    let (mut text, mut done) = (String::with_capacity(bytes.len()), 0);
    while done < bytes.len() {
        let game = first_game(&bytes[done..]);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(game, true);
        text += &detector.guess(None, Utf8Detection::Allow).decode_without_bom_handling(game).0;
        done += game.len();
        if done >= BYTES_FREED_AT_ONCE {
            bytes.drain(..std::mem::take(&mut done));
            bytes.shrink_to_fit();
        }
    }
    text
}

/// Up to a line that ends in a result, or to the tags or the byte order mark that follow it.
fn first_game(bytes: &[u8]) -> &[u8] {
    let (mut length, mut has_moves) = (0, false);
    for whole in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        let (line, is_marked) =
            whole.strip_prefix("\u{feff}".as_bytes()).map_or((whole, false), |line| (line, true));
        let line = line.trim_ascii();
        let is_tag = matches!(line, [b'[', b'A'..=b'Z' | b'a'..=b'z', ..]);
        if is_tag && has_moves || is_marked && length > 0 {
            break;
        }
        length += whole.len();
        has_moves |= !is_tag && !line.is_empty();
        if ["1-0", "0-1", "1/2-1/2", "*"].iter().any(|result| line.ends_with(result.as_bytes())) {
            break;
        }
    }
    &bytes[..length]
}
