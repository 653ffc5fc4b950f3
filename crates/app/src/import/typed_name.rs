//! Telling a user name from a game, in the one field that takes both.

use kibitz_pgn::{letters::Letters, resolve::read_move};
use shakmaty::Chess;

use crate::sites::{site::Site, user_name::UserName};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedName {
    /// In the case in which it was typed.
    pub name: String,
    /// Known if the text is the link to a profile.
    pub site: Option<Site>,
}

impl TypedName {
    /// ```
    /// use kibitz_app::{import::typed_name::TypedName, sites::site::Site};
    /// let read = |text| TypedName::read(text).map(|typed| (typed.name, typed.site));
    /// assert_eq!(read(" @Ada_M\n"), Some(("Ada_M".to_owned(), None)));
    /// assert_eq!(read("https://www.chess.com/member/Ada?ref=1"), Some(("Ada".to_owned(), Some(Site::ChessCom))));
    /// for game in ["e4", "Nf3", "1. e4", "1-0", "https://lichess.org/AbCd1234", "[Annotator \"lichess.org/@/ada\"] 1. e4"] {
    ///     assert_eq!(read(game), None);
    /// }
    /// ```
    pub fn read(text: &str) -> Option<TypedName> {
        let word =
            Some(text.trim()).filter(|word| word.len() < 200 && !word.contains(char::is_whitespace))?;
        let is_chess =
            ["1-0", "0-1"].contains(&word) || read_move(&Chess::default(), word, Letters::English).is_ok();
        let lower = word.parse::<UserName>().ok().filter(|_| !is_chess)?.to_string();
        let (host, path) = word.split_at(
            ["/@/", "/member/"].iter().find_map(|mark| Some(word.find(mark)? + mark.len())).unwrap_or(0),
        );
        Some(TypedName {
            name: path.trim_start_matches('@').get(..lower.len())?.to_owned(),
            site: Site::ALL.into_iter().find(|site| host.contains(&site.name().to_lowercase())),
        })
    }
}
