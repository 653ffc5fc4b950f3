use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use shakmaty::Role;

/// The language in which a game names its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Letters {
    #[default]
    English,
    Portuguese,
    Spanish,
    German,
    French,
}

impl Letters {
    pub const ALL: [Letters; 5] =
        [Letters::English, Letters::Portuguese, Letters::Spanish, Letters::German, Letters::French];

    pub const fn code(self) -> &'static str {
        match self {
            Letters::English => "en",
            Letters::Portuguese => "pt",
            Letters::Spanish => "es",
            Letters::German => "de",
            Letters::French => "fr",
        }
    }

    /// The language's name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Letters::English => "English",
            Letters::Portuguese => "Portuguese",
            Letters::Spanish => "Spanish",
            Letters::German => "German",
            Letters::French => "French",
        }
    }

    /// The capital letter for a piece. Pawns, which notation leaves unnamed, are `P` throughout.
    pub const fn letter(self, role: Role) -> char {
        let [king, queen, rook, bishop, knight] = match self {
            Letters::English => ['K', 'Q', 'R', 'B', 'N'],
            Letters::Portuguese => ['R', 'D', 'T', 'B', 'C'],
            Letters::Spanish => ['R', 'D', 'T', 'A', 'C'],
            Letters::German => ['K', 'D', 'T', 'L', 'S'],
            Letters::French => ['R', 'D', 'T', 'F', 'C'],
        };
        match role {
            Role::King => king,
            Role::Queen => queen,
            Role::Rook => rook,
            Role::Bishop => bishop,
            Role::Knight => knight,
            Role::Pawn => 'P',
        }
    }

    /// The piece that a letter in either case, or a figurine, stands for.
    pub fn role(self, symbol: char) -> Option<Role> {
        let capital = symbol.to_ascii_uppercase();
        figurine(symbol).or_else(|| Role::ALL.into_iter().find(|&role| self.letter(role) == capital))
    }
}

pub(super) fn figurine(symbol: char) -> Option<Role> {
    Some(match symbol {
        '♔' | '♚' => Role::King,
        '♕' | '♛' => Role::Queen,
        '♖' | '♜' => Role::Rook,
        '♗' | '♝' => Role::Bishop,
        '♘' | '♞' => Role::Knight,
        '♙' | '♟' => Role::Pawn,
        _ => return None,
    })
}

/// Whether it stands for a piece in any language.
pub(super) fn is_piece(symbol: char) -> bool {
    Letters::ALL.iter().any(|letters| letters.role(symbol).is_some())
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the piece letters must be en, pt, es, de or fr")]
pub struct ParseLettersError;

/// Reads a code, with or without a region, or an English name.
///
/// ```
/// use kibitz_core::pgn::Letters;
/// assert_eq!("pt-BR".parse(), Ok(Letters::Portuguese));
/// assert_eq!("german".parse(), Ok(Letters::German));
/// ```
impl FromStr for Letters {
    type Err = ParseLettersError;

    fn from_str(text: &str) -> Result<Letters, ParseLettersError> {
        let language = text.trim().split(['-', '_']).next().unwrap_or(text);
        Letters::ALL
            .into_iter()
            .find(|letters| {
                [letters.code(), letters.name()].iter().any(|id| id.eq_ignore_ascii_case(language))
            })
            .ok_or(ParseLettersError)
    }
}
