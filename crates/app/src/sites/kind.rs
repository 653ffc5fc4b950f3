use kibitz_chess::game::{Game, tags::GameResult};
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{kibitz::COACHED_EVENT, link::Link};

/// The `Event` of Chess.com's games against its coach and its bots.
const COACH_EVENT: &str = "Play vs Coach";
const BOT_EVENTS: [&str; 4] = ["Play vs Bot", "Play vs Computer", "vs Computer", "Computer Game"];
/// Its level follows.
const LICHESS_AI: &str = "lichess AI";

/// Whether a game shows how its players play. Only an ordinary one counts in the insights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Ordinary,
    /// Called off, or over before both sides had moved.
    Aborted,
    /// Against a site's engine or bot. The app's own opponent plays as people do, and is not one.
    AgainstComputer,
    /// With the app's coach or Chess.com's.
    Coached,
}

impl Kind {
    pub fn of(game: &Game) -> Kind {
        let tag = |name| game.tags.known(name).unwrap_or_default();
        let is_event = |events: &[&str]| events.iter().any(|event| event.eq_ignore_ascii_case(tag("Event")));
        let is_computer = |color: Color| {
            game.tags.player(color).is_some_and(|name| name.starts_with(LICHESS_AI))
                || tag(color.fold_wb("WhiteTitle", "BlackTitle")) == "BOT"
                || tag(color.fold_wb("WhiteType", "BlackType")) == "program"
        };
        // A game that someone abandons later on has a winner.
        let is_called_off = game.tags.result() == GameResult::Unknown
            && ["abandoned", "aborted"].iter().any(|word| tag("Termination").to_lowercase().contains(word));
        if game.plies() < 2 || is_called_off {
            Kind::Aborted
        } else if is_event(&[COACHED_EVENT, COACH_EVENT]) {
            Kind::Coached
        } else if Color::ALL.into_iter().any(is_computer)
            || is_event(&BOT_EVENTS)
            || Link::is_to_bot_game(tag("Link"))
        {
            Kind::AgainstComputer
        } else {
            Kind::Ordinary
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use kibitz_pgn::read::read_game;

    #[test]
    fn a_game_is_ordinary_unless_its_tags_or_its_length_say_otherwise() {
        for (text, kind) in [
            ("1. e4 1-0", Kind::Aborted),
            (r#"[Termination "Abandoned"] 1. e4 e5 2. Nf3 *"#, Kind::Aborted),
            (r#"[Termination "Ada won - game abandoned"] 1. e4 e5 2. Nf3 1-0"#, Kind::Ordinary),
            (r#"[Black "lichess AI level 3"] 1. e4 e5 1-0"#, Kind::AgainstComputer),
            (r#"[WhiteTitle "BOT"] 1. e4 e5 1-0"#, Kind::AgainstComputer),
            (r#"[Link "https://www.chess.com/game/computer/7"] 1. e4 e5 1-0"#, Kind::AgainstComputer),
            (r#"[Event "Play vs Coach"] 1. e4 e5 1-0"#, Kind::Coached),
            (r#"[Event "Coached game"] 1. e4 e5 1-0"#, Kind::Coached),
            (r#"[White "Coach Ai"] [WhiteTitle "FM"] 1. e4 e5 1-0"#, Kind::Ordinary),
        ] {
            assert_eq!(Kind::of(&read_game(text, None).unwrap().game), kind, "{text}");
        }
    }
}
