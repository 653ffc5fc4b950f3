//! Files that are not text at all.

/// How much of a file's start decides what kind of file it is.
pub const SAMPLE_BYTES: usize = 4096;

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

/// A tenth of compressed data is control characters. Old programs only end a text with some.
pub fn is_binary(bytes: &[u8]) -> bool {
    let end = bytes.iter().rposition(|byte| !matches!(byte, 0 | 0x1a)).map_or(0, |last| last + 1);
    let sample = &bytes[..end.min(SAMPLE_BYTES)];
    let controls =
        sample.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    controls > 1 && controls * 30 > sample.len()
        || SIGNATURES.iter().any(|signature| bytes.starts_with(signature))
}
