//! The addresses of the puzzles, the lessons, the endings, homework, the drill of a repertoire and the files on opponents.

use std::fmt;

use kibitz_chess::game::start::Start;
use shakmaty::{CastlingMode, Color, uci::UciMove};

use crate::{endings::contest::Terms, insights::topic::Topic, practice::series::Series};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CoursePlace {
    Puzzles,
    Lessons,
    /// Without a series, at its example.
    Lesson(Topic, Option<Series>),
    Endings,
    /// By its key. Without the number of a start, at the player's next. With the moves so far.
    Ending(String, Option<usize>, Vec<UciMove>),
    PlayOut(Terms, Vec<UciMove>),
    Homework,
    /// With the payload of a link.
    Arrival(String),
    /// By its key, and at one of its positions or else as a whole.
    Sheet(String, Option<usize>),
    /// The drill of that colour's repertoire.
    Lines(Color),
    Opponents,
    /// By its key, with the user's colour and the moves on the board.
    Opponent(String, Color, Vec<UciMove>),
}

impl CoursePlace {
    /// `address` is what follows `#/`.
    pub fn read(address: &str) -> Option<CoursePlace> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let field = |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        let moves =
            || field("moves").unwrap_or_default().split(',').map_while(|uci| uci.parse().ok()).collect();
        let (page, rest) = path.split_once('/').unwrap_or((path, ""));
        let (subject, detail) = rest.split_once('/').unwrap_or((rest, ""));
        Some(match (page, subject) {
            ("puzzles", _) => CoursePlace::Puzzles,
            ("lessons", "") => CoursePlace::Lessons,
            ("lessons", topic) => {
                CoursePlace::Lesson(topic.parse().ok()?, (!detail.is_empty()).then(|| Series::read(detail)))
            }
            ("endings", "") => CoursePlace::Endings,
            ("endings", key) => CoursePlace::Ending(key.to_owned(), detail.parse().ok(), moves()),
            ("playout", _) => {
                let start =
                    Start::from_fen(&rest.replace("%20", " ").replace('_', " "), CastlingMode::Standard)
                        .ok()?;
                let opponent = field("rating").and_then(|rating| rating.parse().ok());
                CoursePlace::PlayOut(Terms { start, goal: field("goal")?.parse().ok()?, opponent }, moves())
            }
            ("homework", "") => CoursePlace::Homework,
            ("homework", "open") => CoursePlace::Arrival(detail.to_owned()),
            ("homework", key) => CoursePlace::Sheet(
                key.to_owned(),
                detail.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
            ),
            ("repertoire", side) => CoursePlace::Lines(side.parse().ok()?),
            ("opponents", "") => CoursePlace::Opponents,
            ("opponents", key) => {
                CoursePlace::Opponent(key.to_owned(), detail.parse().unwrap_or(Color::White), moves())
            }
            _ => return None,
        })
    }
}

impl fmt::Display for CoursePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |lead: char, moves: &[UciMove]| match moves {
            [] => String::new(),
            _ => format!("{lead}moves={}", Vec::from_iter(moves.iter().map(UciMove::to_string)).join(",")),
        };
        let numbered = |number: Option<usize>| number.map(|number| format!("/{number}")).unwrap_or_default();
        match self {
            CoursePlace::Puzzles => f.write_str("puzzles"),
            CoursePlace::Lessons => f.write_str("lessons"),
            CoursePlace::Lesson(topic, None) => write!(f, "lessons/{topic}"),
            CoursePlace::Lesson(topic, Some(series)) if *series == Series::default() => {
                write!(f, "lessons/{topic}/0")
            }
            CoursePlace::Lesson(topic, Some(series)) => write!(f, "lessons/{topic}{series}"),
            CoursePlace::Endings => f.write_str("endings"),
            CoursePlace::Ending(key, variant, moves) => {
                write!(f, "endings/{key}{}{}", numbered(*variant), listed('?', moves))
            }
            CoursePlace::PlayOut(Terms { start, goal, opponent }, moves) => {
                let rating = opponent.map(|rating| format!("&rating={rating}")).unwrap_or_default();
                write!(
                    f,
                    "playout/{}?goal={goal}{rating}{}",
                    start.fen().to_string().replace(' ', "_"),
                    listed('&', moves)
                )
            }
            CoursePlace::Lines(side) => write!(f, "repertoire/{side}"),
            CoursePlace::Opponents => f.write_str("opponents"),
            CoursePlace::Opponent(key, side, moves) => {
                write!(f, "opponents/{key}/{side}{}", listed('?', moves))
            }
            CoursePlace::Homework => f.write_str("homework"),
            CoursePlace::Arrival(payload) => write!(f, "homework/open/{payload}"),
            CoursePlace::Sheet(key, index) => {
                write!(f, "homework/{key}{}", numbered(index.map(|index| index + 1)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_it_was_read() {
        for address in [
            "puzzles",
            "lessons/theme-fork",
            "lessons/rushed/0",
            "lessons/rushed/2/10",
            "endings/lucena/3?moves=c1d1,d8e7",
            "playout/8/8/8/4k3/8/8/8/R3K3_w_-_-_0_1?goal=win&rating=1500&moves=a1a4",
            "homework/open/1eJw",
            "homework/7f/1",
            "repertoire/black",
            "opponents/7f/black?moves=e2e4",
        ] {
            assert_eq!(CoursePlace::read(address).unwrap().to_string(), address);
        }
        assert_eq!(["lessons/nothing", "playout/8/8?goal=win"].map(CoursePlace::read), [None, None]);
    }
}
