use kibitz_chess::ply::Ply;
use serde::{Deserialize, Serialize};

/// The link to one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Link {
    Lichess {
        id: String,
        from_black: bool,
    },
    /// Live and daily games are numbered apart, and short links do not say which they are.
    ChessCom {
        number: u64,
        daily: Option<bool>,
    },
}

/// Lichess's own pages whose names are as long as a game's id.
const NOT_GAMES: [&str; 6] = ["analysis", "training", "practice", "streamer", "features", "timeline"];

/// What a sentence may put round a link.
const PUNCTUATION: [char; 7] = ['<', '>', '(', ')', '"', '.', ','];

impl Link {
    /// Finds the link in a pasted line, which may have a few words round it, as apps share it.
    ///
    /// ```
    /// use kibitz_app::sites::link::Link;
    /// let link = Link::find("https://lichess.org/AbCd1234wxyz/black#31");
    /// assert_eq!(link, Some(Link::Lichess { id: "AbCd1234".into(), from_black: true }));
    /// let link = Link::find("Look at this game: https://www.chess.com/analysis/game/live/123456?tab=review");
    /// assert_eq!(link, Some(Link::ChessCom { number: 123456, daily: Some(false) }));
    /// assert_eq!(Link::find("https://lichess.org/analysis"), None);
    /// assert_eq!(Link::find("https://example.org/lichess.org/AbCd1234"), None);
    /// assert_eq!(Link::find("[Site \"https://lichess.org/AbCd1234\"] 1. e4"), None);
    /// ```
    pub fn find(text: &str) -> Option<Link> {
        let has_moves = text.contains('[') || text.split_whitespace().any(|word| word.starts_with("1."));
        text.split_whitespace().filter(|_| !has_moves && text.len() < 400).find_map(Link::parse)
    }

    /// The ply that a Lichess link in `text` points at.
    ///
    /// ```
    /// use kibitz_app::sites::link::Link;
    /// assert_eq!(Link::ply_in("See https://lichess.org/AbCd1234/black#31."), Some(kibitz_chess::ply::Ply(31)));
    /// assert_eq!(Link::ply_in("My #1 game: https://lichess.org/AbCd1234"), None);
    /// ```
    pub fn ply_in(text: &str) -> Option<Ply> {
        let link =
            text.split_whitespace().find(|word| matches!(Link::parse(word), Some(Link::Lichess { .. })))?;
        link.split_once('#')?.1.trim_end_matches(PUNCTUATION).parse().ok()
    }

    /// The player that a Chess.com link in `text` names.
    ///
    /// ```
    /// use kibitz_app::sites::link::Link;
    /// assert_eq!(Link::name_in("https://www.chess.com/game/live/12?tab=review&username=Ada_M."), Some("Ada_M"));
    /// assert_eq!(Link::name_in("https://www.chess.com/game/live/12?username="), None);
    /// ```
    pub fn name_in(text: &str) -> Option<&str> {
        let link =
            text.split_whitespace().find(|word| matches!(Link::parse(word), Some(Link::ChessCom { .. })))?;
        let mut parameters = link.trim_matches(PUNCTUATION).split_once('?')?.1.split(['&', '#']);
        parameters.find_map(|parameter| parameter.strip_prefix("username=")).filter(|name| !name.is_empty())
    }

    /// Whether the link in `text` is to a game against one of Chess.com's bots, which no archive holds.
    ///
    /// ```
    /// use kibitz_app::sites::link::Link;
    /// assert!(Link::is_to_bot_game("https://www.chess.com/analysis/game/computer/12?tab=review"));
    /// assert!(!Link::is_to_bot_game("https://www.chess.com/game/live/12?username=computer"));
    /// ```
    pub fn is_to_bot_game(text: &str) -> bool {
        matches!(Link::find(text), Some(Link::ChessCom { .. }))
            && ["/game/computer/", "/computer/game/"].iter().any(|path| text.contains(path))
    }

    fn parse(word: &str) -> Option<Link> {
        let address = word.trim_matches(PUNCTUATION);
        let address = address.split_once("://").map_or(address, |(_, rest)| rest);
        let mut parts = address.split(['?', '#']).next()?.split('/').filter(|part| !part.is_empty());
        let host = parts.next()?.to_ascii_lowercase();
        let path: Vec<&str> = parts.collect();
        let is_host = |site: &str| host == site || host.ends_with(&format!(".{site}"));
        if is_host("lichess.org") {
            let id = path.iter().find(|part| !["game", "export", "embed"].contains(part))?;
            let is_game = [8, 12].contains(&id.len())
                && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && !NOT_GAMES.contains(id);
            is_game.then(|| Link::Lichess { id: id[..8].to_owned(), from_black: path.contains(&"black") })
        } else if is_host("chess.com") && path.contains(&"game") {
            let daily =
                path.iter().find(|part| ["live", "daily"].contains(part)).map(|kind| *kind == "daily");
            Some(Link::ChessCom { number: path.iter().find_map(|part| part.parse().ok())?, daily })
        } else {
            None
        }
    }

    pub fn is_same_game(&self, other: &Link) -> bool {
        match (self, other) {
            (Link::ChessCom { number, daily }, Link::ChessCom { number: other, daily: other_daily }) => {
                number == other && daily.zip(*other_daily).is_none_or(|(own, other)| own == other)
            }
            (Link::Lichess { id, .. }, Link::Lichess { id: other, .. }) => id == other,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_chess_com_link_names_one_game() {
        let link = |path: &str| Link::find(&format!("https://www.chess.com{path}")).unwrap();
        let own = link("/game/live/1234");
        for path in [
            "/game/live/1234?move=0",
            "/analysis/game/live/1234/analysis?move=116",
            "/live/game/1234",
            "/game/1234",
        ] {
            assert!(link(path).is_same_game(&own), "{path}");
        }
        assert!(!link("/game/daily/1234").is_same_game(&own) && !link("/game/live/116").is_same_game(&own));
    }
}
