use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use shakmaty::Role;

/// The order of the letters in the table.
const PIECES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

macro_rules! languages {
    ($($name:ident $code:literal $pieces:tt)*) => {
        /// The language in which a game names its pieces.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Letters {
            #[default]
            $($name),*
        }

        const TABLE: &[(&str, &str, [char; 5])] = &[$(($code, stringify!($name), $pieces)),*];

        impl Letters {
            pub const ALL: &[Letters] = &[$(Letters::$name),*];
        }
    };
}

languages! {
    English    "en" ['K', 'Q', 'R', 'B', 'N']
    Portuguese "pt" ['R', 'D', 'T', 'B', 'C']
    Spanish    "es" ['R', 'D', 'T', 'A', 'C']
    German     "de" ['K', 'D', 'T', 'L', 'S']
    French     "fr" ['R', 'D', 'T', 'F', 'C']
    Dutch      "nl" ['K', 'D', 'T', 'L', 'P']
    Italian    "it" ['R', 'D', 'T', 'A', 'C']
    Polish     "pl" ['K', 'H', 'W', 'G', 'S']
    Czech      "cs" ['K', 'D', 'V', 'S', 'J']
    Hungarian  "hu" ['K', 'V', 'B', 'F', 'H']
    Turkish    "tr" ['Ş', 'V', 'K', 'F', 'A']
    Swedish    "sv" ['K', 'D', 'T', 'L', 'S']
    Danish     "da" ['K', 'D', 'T', 'L', 'S']
    Norwegian  "no" ['K', 'D', 'T', 'L', 'S']
    Finnish    "fi" ['K', 'D', 'T', 'L', 'R']
    Icelandic  "is" ['K', 'D', 'H', 'B', 'R']
    Russian    "ru" ['♔', 'Ф', 'Л', 'С', 'К']
}

/// One bit for each ASCII letter that is a piece in some language, since every word of a file is asked.
const ASCII_PIECES: u128 = {
    let (mut mask, mut index) = (0, 0);
    while index < 5 * TABLE.len() {
        let letter = TABLE[index / 5].2[index % 5];
        mask |= if letter.is_ascii() { 1 << letter as u32 } else { 0 };
        index += 1;
    }
    mask
};

impl Letters {
    /// Those whose letters are taken for pieces wherever they stand. The others' also begin everyday words.
    pub(crate) const COMMON: [Letters; 5] =
        [Letters::English, Letters::Portuguese, Letters::Spanish, Letters::German, Letters::French];

    pub const fn code(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// The language's name in English.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(super) const fn pieces(self) -> [char; 5] {
        TABLE[self as usize].2
    }

    /// The capital letter for a piece. Pawns, which notation leaves unnamed, are `P` throughout.
    /// Russian's king takes two letters, `Кр`, and is given as its figurine.
    pub const fn letter(self, role: Role) -> char {
        match role {
            Role::Pawn => 'P',
            _ => self.pieces()[Role::King as usize - role as usize],
        }
    }

    /// The piece that a letter in either case, or a figurine, stands for.
    pub fn role(self, symbol: char) -> Option<Role> {
        // What is typed on a keyboard that lacks the letter.
        let capital = match (self, symbol.to_uppercase().next()?) {
            (Letters::Russian, 'K') => 'К',
            (Letters::Russian, 'C') => 'С',
            (Letters::Turkish, 'S') => 'Ş',
            (_, capital) => capital,
        };
        let named = self.pieces().iter().position(|letter| *letter == capital).map(|index| PIECES[index]);
        named.or_else(|| figurine(symbol)).or((capital == 'P').then_some(Role::Pawn))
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
    match symbol.is_ascii() {
        true => ASCII_PIECES >> u32::from(symbol.to_ascii_uppercase()) & 1 == 1,
        false => Letters::ALL.iter().any(|letters| letters.role(symbol).is_some()),
    }
}

pub(super) fn is_common_piece(symbol: char) -> bool {
    Letters::COMMON.iter().any(|letters| letters.role(symbol).is_some())
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the piece letters must be one of {}", Vec::from_iter(TABLE.iter().map(|row| row.0)).join(", "))]
pub struct ParseLettersError;

/// Reads a code, with or without a region, or an English name.
///
/// ```
/// use kibitz_pgn::letters::Letters;
/// assert_eq!("pt-BR".parse(), Ok(Letters::Portuguese));
/// assert_eq!("german".parse(), Ok(Letters::German));
/// assert_eq!("nb".parse(), Ok(Letters::Norwegian));
/// ```
impl FromStr for Letters {
    type Err = ParseLettersError;

    fn from_str(text: &str) -> Result<Letters, ParseLettersError> {
        let language = text.trim().split(['-', '_']).next().unwrap_or(text).to_ascii_lowercase();
        let language = if matches!(language.as_str(), "nb" | "nn") { "no" } else { &language };
        let is_named =
            |letters: &Letters| letters.code() == language || letters.name().eq_ignore_ascii_case(language);
        Letters::ALL.iter().copied().find(is_named).ok_or(ParseLettersError)
    }
}
