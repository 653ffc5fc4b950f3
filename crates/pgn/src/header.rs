//! What comes before the moves: the tags, and the start that they describe.

use kibitz_chess::game::{
    start::Start,
    tags::{GameResult, Tags},
};
use shakmaty::{CastlingMode, Setup};

use crate::{
    chars,
    error::Problem,
    lexer::{Kind, Lexer},
    limits::{MAX_TAG_CHARS, MAX_TAGS},
    tag, word,
};

/// The tags that [`Start`] stands in for.
pub const START_TAGS: [&str; 3] = ["Variant", "SetUp", "FEN"];

/// Values of `Variant`, in lower case and without spaces or punctuation.
#[rustfmt::skip]
const STANDARD: [&str; 18] = [
    "", "standard", "standardchess", "normal", "chess", "classic", "classical", "orthodox", "regular", "none",
    "fromposition", "customposition", "setup", "odds", "oddschess", "thematic", "padrão", "estándar",
];
#[rustfmt::skip]
const CHESS960: [&str; 14] = [
    "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "fisherrandom", "fischer", "frc",
    "dfrc", "freestyle", "freestylechess", "wildfr", "xadrez960", "schach960",
];

#[derive(Default)]
pub struct Header {
    pub tags: Tags,
    /// Whether the result was `0-0`.
    pub is_forfeit: bool,
    fen: Option<String>,
    variant: String,
    tag_count: usize,
}

impl Header {
    /// Leaves `lexer` after the last tag or bare FEN that comes before the moves.
    pub fn read(lexer: &mut Lexer) -> Header {
        let mut header = Header::default();
        let mut ahead = lexer.clone();
        while let Some(token) = ahead.next().filter(|_| header.tag_count <= MAX_TAGS) {
            match token.kind {
                Kind::Tag(tag) => header.add(&tag.name(), tag.value()),
                Kind::Fen if header.fen.is_none() => header.fen = Some(token.text.to_owned()),
                Kind::Move(_) | Kind::Result(_) | Kind::Fen => break,
                _ => continue,
            }
            *lexer = ahead.clone();
        }
        header
    }

    fn add(&mut self, name: &str, value: String) {
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        if is("FEN") {
            self.fen = Some(value).filter(|fen| !matches!(fen.as_str(), "" | "?" | "-"));
        } else if is("Variant") {
            self.variant = value;
        } else if is("Result") {
            self.is_forfeit = word::is_nil_result(&value);
            let result = word::result(&value).map_or(GameResult::Unknown, |(result, _)| result);
            self.tags.set("Result", result.to_string());
        } else if !is("SetUp") {
            self.tag_count += usize::from(self.tags.get(name).is_none());
            self.tags.set(name, value);
        }
    }

    pub fn has_fen(&self) -> bool {
        self.fen.is_some()
    }

    pub fn start(&self) -> Result<Start, Problem> {
        if self.tag_count > MAX_TAGS {
            return Err(Problem::TooManyTags);
        }
        match (&self.fen, self.castling_mode()?) {
            (Some(fen), mode) => Start::from_fen(fen, mode).map_err(Problem::Fen),
            (None, CastlingMode::Standard) => Ok(Start::default()),
            (None, mode) => Start::from_setup(Setup::initial(), mode).map_err(Problem::Fen),
        }
    }

    fn castling_mode(&self) -> Result<CastlingMode, Problem> {
        let name: String = self.variant.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
        if STANDARD.contains(&name.as_str()) {
            Ok(CastlingMode::Standard)
        } else if CHESS960.contains(&name.as_str()) {
            Ok(CastlingMode::Chess960)
        } else {
            Err(Problem::Variant(chars::excerpt(&self.variant)))
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TagError {
    #[error("a rating is a whole number from {} to {}", Tags::RATINGS.start(), Tags::RATINGS.end())]
    NoRating,
    #[error("a tag has at most {MAX_TAG_CHARS} characters")]
    TooLong,
}

/// Whether the user may give a tag this value. A file's tags are taken as they come.
pub fn check_tag(name: &str, value: &str) -> Result<(), TagError> {
    let is_rating = ["WhiteElo", "BlackElo"].iter().any(|rating| rating.eq_ignore_ascii_case(name));
    let is_in_range = |value: &str| {
        value.bytes().all(|byte| byte.is_ascii_digit())
            && value.parse().is_ok_and(|rating| Tags::RATINGS.contains(&rating))
    };
    match value.trim() {
        "" | "?" | "-" => Ok(()),
        value if is_rating && !is_in_range(value) => Err(TagError::NoRating),
        value if value.chars().nth(MAX_TAG_CHARS).is_some() => Err(TagError::TooLong),
        _ => Ok(()),
    }
}

/// As it would be read back. `None` if the tag cannot have that value, or no game could then be written with it.
pub fn set_tag(tags: &mut Tags, name: &str, value: &str) -> Option<()> {
    let (name, value) = (tag::clean_name(name), String::from_iter(value.chars().map(tag::printable)));
    let is_own =
        !name.is_empty() && !START_TAGS.iter().any(|start_tag| start_tag.eq_ignore_ascii_case(&name));
    (is_own
        && check_tag(&name, &value).is_ok()
        && (tags.get(&name).is_some() || tags.iter().count() < MAX_TAGS))
        .then(|| match value.trim() {
            "" => drop(tags.remove(&name)),
            value if name.eq_ignore_ascii_case("Result") => tags.set(
                "Result",
                word::result(value).map_or(GameResult::Unknown, |(result, _)| result).to_string(),
            ),
            value => tags.set(&name, value),
        })
}
