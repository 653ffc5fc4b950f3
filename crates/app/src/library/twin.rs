use kibitz_chess::{game::Game, heading::Heading};
use kibitz_pgn::note::Note;
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};

/// One of two games with the same moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twin {
    pub id: GameId,
    pub heading: Heading,
    /// The names and values of the tags that may tell it from the other.
    pub tags: Vec<(String, String)>,
    /// The start of its first note that the other lacks.
    pub note: Option<String>,
}

impl Twin {
    pub(crate) fn of(id: &GameId, game: &Game, other: &Game) -> Twin {
        let differing =
            ["Event", "Site", "Round", "Board", "TimeControl", "Time", "StartTime", "EndTime", "Link"]
                .into_iter()
                .filter(|name| game.tags.known(name) != other.tags.known(name));
        Twin {
            id: id.clone(),
            heading: Heading::of(&game.tags),
            tags: differing
                .filter_map(|name| Some((name.to_owned(), game.tags.known(name)?.to_owned())))
                .collect(),
            note: notes(game)
                .find(|note| notes(other).all(|own| own != *note))
                .map(|note| note.chars().take(NOTE_CHARS).collect()),
        }
    }
}

const NOTE_CHARS: usize = 80;

/// Those of the main line.
fn notes(game: &Game) -> impl Iterator<Item = String> {
    let comments =
        [&game.line().comment].into_iter().chain(game.line().steps.iter().map(|step| &step.comment));
    comments
        .map(|comment| Note::read(comment))
        .flat_map(|note| [note.words().to_owned(), note.sent.words.join(" ")])
        .filter(|words| !words.is_empty())
}
