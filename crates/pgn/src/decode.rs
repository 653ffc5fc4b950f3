//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use encoding_rs::Encoding;

use crate::{error::ReadError, limits::MAX_FILE_BYTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoding<'a> {
    /// `region` is the code of the user's country, such as `BR`. One short game is too little to guess from without it.
    Guess {
        region: Option<&'a str>,
    },
    As(&'static Encoding),
}

impl Default for Decoding<'_> {
    fn default() -> Self {
        Decoding::Guess { region: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    pub text: String,
    pub encoding: &'static Encoding,
    /// Some bytes mean nothing in that encoding.
    pub has_errors: bool,
}

impl Decoded {
    /// Only valid Unicode leaves no doubt that the letters are the ones that were written.
    pub fn is_certain(&self) -> bool {
        self.encoding.name().starts_with("UTF-") && !self.has_errors
    }
}

/// A file has one encoding.
///
/// ```
/// use kibitz_pgn::{self as pgn, decode::Decoding};
/// let decoded = kibitz_pgn::decode::decode(b"[White \"Guimar\xe3es\"]", Decoding::Guess { region: Some("BR") })?;
/// assert_eq!((decoded.text.as_str(), decoded.encoding.name()), ("[White \"Guimarães\"]", "windows-1252"));
/// # Ok::<_, kibitz_pgn::error::ReadError>(())
/// ```
pub fn decode(bytes: &[u8], decoding: Decoding) -> Result<Decoded, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let (text, encoding, has_errors) = match decoding {
        Decoding::As(encoding) => encoding,
        Decoding::Guess { region } => guess(bytes, region),
    }
    .decode(bytes);
    Ok(Decoded { text: text.into_owned(), encoding, has_errors })
}

fn guess(bytes: &[u8], region: Option<&str>) -> &'static Encoding {
    // The detector takes a country's domain, and panics on anything but lower-case ASCII.
    let domain = region.filter(|code| code.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(domain.map(str::to_ascii_lowercase).as_deref().map(str::as_bytes), Utf8Detection::Allow)
}
