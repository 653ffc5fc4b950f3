//! From a file's bytes to its text.

use super::{MAX_FILE_BYTES, ReadError};

/// How much of a file's start decides what kind of file it is.
const SAMPLE_BYTES: usize = 4096;

/// Archives, documents and images. Some begin with a long run of plain text.
const SIGNATURES: [&[u8]; 12] = [
    b"PK\x03\x04",
    b"\x28\xb5\x2f\xfd",
    b"\x1f\x8b",
    b"BZh",
    b"\xfd7zXZ",
    b"7z\xbc\xaf",
    b"Rar!",
    b"%PDF-",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
];

/// Bytes 0x80 to 0x9F, where Windows-1252 departs from Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Reads UTF-8, UTF-16 or Windows-1252, and drops byte order marks wherever they stand.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    if SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(ReadError::Binary);
    }
    let mut text = match utf16_byte_order(bytes) {
        Some(unit) => decode_utf16(bytes, unit),
        None => str::from_utf8(bytes).map_or_else(|_| decode_mixed(bytes), str::to_owned),
    };
    if is_binary(&text) {
        return Err(ReadError::Binary);
    }
    if text.contains('\u{feff}') {
        text.retain(|c| c != '\u{feff}');
    }
    Ok(text)
}

/// Without a mark, UTF-16 shows in the zero half of each ASCII character.
fn utf16_byte_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let sample = bytes.as_chunks::<2>().0.iter().take(SAMPLE_BYTES / 2);
    let is_often = |fits: fn(&&[u8; 2]) -> bool| sample.clone().filter(fits).count() * 4 > sample.len();
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if is_often(|unit| matches!(unit, [1..=0x7f, 0])) => Some(u16::from_le_bytes),
        _ if is_often(|unit| matches!(unit, [0, 1..=0x7f])) => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks::<2>().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Goes line by line, since collections are joined from files in different encodings.
fn decode_mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().copied().map(windows_1252)),
        }
    }
    text
}

fn windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.get(usize::from(index)));
    special.copied().unwrap_or(char::from(byte))
}

/// A tenth of compressed data is control characters. Old programs only end a text with some.
fn is_binary(text: &str) -> bool {
    let sample = text.trim_end_matches(['\0', '\x1a']).bytes().take(SAMPLE_BYTES);
    let controls =
        sample.clone().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    controls > 1 && controls * 30 > sample.len()
}
