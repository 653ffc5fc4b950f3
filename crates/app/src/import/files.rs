//! From the bytes of an upload to the text of its games.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use kibitz_pgn::{
    decode::{Decoded, Decoding, Encoding},
    error::ReadError,
    read::read_game,
    split::split_games,
};
use serde::{Deserialize, Serialize};

use crate::{platform::Decoder, runtime::parts::Part};

/// Where an upload came from, which says how its bytes become text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// It was typed, pasted or fetched, and so is UTF-8.
    #[default]
    Text,
    Files {
        /// The code of the user's country.
        region: Option<String>,
        /// The names of the encodings that the user chose, by the index of the file.
        encodings: BTreeMap<usize, String>,
    },
}

/// A file whose letters may have been misread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EncodingDoubt {
    pub file: usize,
    /// The name of the one that was taken.
    pub encoding: String,
    /// Some words that depend on it.
    pub samples: Vec<String>,
}

const SAMPLES: usize = 5;
const SAMPLE_CHARS: usize = 24;

/// What [`crate::platform::Parts::decoder`] gives.
pub fn decode(bytes: &[u8], region: Option<&str>, chosen: Option<&str>) -> Result<Decoded, ReadError> {
    let chosen = chosen.and_then(|name| Encoding::for_label(name.as_bytes()));
    kibitz_pgn::decode::decode(bytes, chosen.map_or(Decoding::Guess { region }, Decoding::As))
}

/// Several files as one text.
#[derive(Default)]
pub(crate) struct Files {
    pub text: String,
    /// No game runs on into the next file.
    pub games: Vec<Range<usize>>,
    pub skipped: Vec<(usize, ReadError)>,
    pub doubts: Vec<EncodingDoubt>,
}

/// The first words with letters outside ASCII, by which the user can tell whether the encoding is right.
fn samples(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
    let mut seen = BTreeSet::new();
    let fresh = words.filter(|word| !word.is_ascii() && seen.insert(*word));
    fresh.take(SAMPLES).map(|word| word.chars().take(SAMPLE_CHARS).collect()).collect()
}

/// Among other files, prose that only looks like a game for a move or two is no game.
fn games_in(text: &str, is_alone: bool) -> Result<Vec<Range<usize>>, ReadError> {
    let games = split_games(text)?;
    let is_game = |game: &Range<usize>| match read_game(&text[game.clone()], None) {
        Ok(_) => true,
        Err(bad) => bad.tags.iter().next().is_some() || bad.partial.is_some_and(|game| game.plies() > 2),
    };
    if is_alone || games.iter().any(is_game) { Ok(games) } else { Err(ReadError::NoGame) }
}

async fn text_of(
    file: usize,
    bytes: Vec<u8>,
    source: &Source,
    decoder: &Part<Decoder>,
) -> Result<(String, Option<EncodingDoubt>), ReadError> {
    let Source::Files { region, encodings } = source else {
        return Ok((String::from_utf8(bytes).map_err(|_| ReadError::Binary)?, None));
    };
    let chosen = encodings.get(&file).map(String::as_str);
    let decoded = decoder.clone().await(&bytes, region.as_deref(), chosen)?;
    let doubt = (chosen.is_some() || !decoded.is_certain()).then(|| EncodingDoubt {
        file,
        encoding: decoded.encoding.name().to_owned(),
        samples: samples(&decoded.text),
    });
    Ok((decoded.text, doubt))
}

impl Files {
    /// That of each game.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.games.iter().map(|game| &self.text[game.clone()])
    }

    /// A file that holds no game spoils none of the others.
    pub async fn read(upload: Vec<Vec<u8>>, source: &Source, decoder: &Part<Decoder>) -> Files {
        let (mut files, is_alone) = (Files::default(), upload.len() == 1);
        for (index, bytes) in upload.into_iter().enumerate() {
            let read = text_of(index, bytes, source, decoder).await;
            match read.and_then(|(text, doubt)| Ok((games_in(&text, is_alone)?, text, doubt))) {
                Ok((games, text, doubt)) => {
                    let offset = files.text.len();
                    files.games.extend(games.into_iter().map(|game| game.start + offset..game.end + offset));
                    files.doubts.extend(doubt);
                    if offset == 0 { files.text = text } else { files.text += &text }
                }
                Err(error) => files.skipped.push((index, error)),
            }
        }
        files
    }
}
