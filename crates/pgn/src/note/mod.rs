//! What a comment holds: someone's words, their arrows and circles, and commands that are meant for programs.

pub mod sent;

use std::{fmt, str::FromStr};

use kibitz_chess::game::Game;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use shakmaty::Square;

use crate::{comment::as_comment, signature::unsigned};
use sent::Sent;

/// ChessBase's mark for a diagram.
const DIAGRAM: &str = "[#]";

/// The colours that Lichess's `[%cal]` and `[%csl]` have letters for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pen {
    Green,
    Red,
    Blue,
    Yellow,
}

/// An arrow or, from a square to itself, a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    pub pen: Pen,
    #[serde(with = "As::<DisplayFromStr>")]
    pub from: Square,
    #[serde(with = "As::<DisplayFromStr>")]
    pub to: Square,
}

/// A comment, taken apart. The coach's signed words are no part of it, since a review gives them afresh.
///
/// ```
/// use kibitz_pgn::note::Note;
/// let mut note = Note::read("[%eval 0.3] Too slow. [%cal Ge2e4]");
/// assert_eq!((note.words(), note.drawings.len()), ("Too slow.", 1));
/// note.set_words("{Really} [%clk 0:01:00]");
/// assert_eq!(note.to_string(), "[%eval 0.3] [%cal Ge2e4] (Really) [ %clk 0:01:00]");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    words: String,
    pub drawings: Vec<Drawing>,
    pub sent: Sent,
    commands: Vec<String>,
}

impl Pen {
    pub const ALL: [Pen; 4] = [Pen::Green, Pen::Red, Pen::Blue, Pen::Yellow];

    pub fn key(self) -> &'static str {
        self.into()
    }

    fn letter(self) -> char {
        self.key().chars().next().unwrap_or_default().to_ascii_uppercase()
    }
}

impl Drawing {
    /// Reads `e4` or `e2e4`.
    pub fn of_squares(pen: Pen, text: &str) -> Option<Drawing> {
        let (from, to) = text.split_at_checked(2)?;
        let from = Square::from_str(from).ok()?;
        Some(Drawing { pen, from, to: if to.is_empty() { from } else { to.parse().ok()? } })
    }

    fn read(text: &str) -> Option<Drawing> {
        Pen::ALL.into_iter().find_map(|pen| Drawing::of_squares(pen, text.trim().strip_prefix(pen.letter())?))
    }

    pub fn is_circle(self) -> bool {
        self.from == self.to
    }
}

/// As `[%cal]` and `[%csl]` list it: `Ge2e4`, `Rd5`.
impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.pen.letter(), self.from)?;
        if self.is_circle() { Ok(()) } else { write!(f, "{}", self.to) }
    }
}

impl Note {
    pub fn read(comment: &str) -> Note {
        let (sent, comment) = Sent::take(comment);
        let (mut note, comment) = (Note { sent, ..Note::default() }, unsigned(&comment));
        let mut parts = comment.split("[%");
        let mut words = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let Some((command, after)) = part.split_once(']') else {
                words += part;
                continue;
            };
            let list = command.strip_prefix("cal ").or(command.strip_prefix("csl "));
            match list.and_then(|list| list.split(',').map(Drawing::read).collect::<Option<Vec<_>>>()) {
                Some(drawings) => note.drawings.extend(drawings),
                None => note.commands.push(format!("[%{command}]")),
            }
            words += after;
        }
        note.commands.extend(words.contains(DIAGRAM).then(|| DIAGRAM.to_owned()));
        note.set_words(&words.replace(DIAGRAM, ""));
        note
    }

    pub fn words(&self) -> &str {
        &self.words
    }

    /// In a form that survives PGN, and that no program takes for a command.
    pub fn set_words(&mut self, words: &str) {
        self.words = as_comment(words).replace("[%", "[ %").replace(DIAGRAM, "[ #]");
    }

    /// Drawing the same again takes it away, and another pen replaces it.
    pub fn toggle(&mut self, drawing: Drawing) {
        let was_there = self.drawings.contains(&drawing);
        self.drawings.retain(|old| (old.from, old.to) != (drawing.from, drawing.to));
        self.drawings.extend((!was_there).then_some(drawing));
    }

    /// Only the time that the move took, which is a fact of the game.
    pub fn bare(mut self) -> Note {
        self.commands.retain(|command| command.starts_with("[%emt"));
        Note { commands: self.commands, ..Note::default() }
    }

    /// With its words and drawings as the sender's.
    pub fn received(self) -> Note {
        let Note { words, drawings, mut sent, commands } = self;
        sent.absorb(Sent { words: vec![words], drawings, ..Sent::default() });
        Note { sent, commands, ..Note::default() }
    }

    /// The words and drawings that were added to `earlier`.
    pub(crate) fn since(mut self, earlier: &Note) -> Note {
        self.drawings.retain(|drawing| !earlier.drawings.contains(drawing));
        let words = self.words.strip_prefix(&earlier.words).unwrap_or_default().trim_start().to_owned();
        Note { words, drawings: self.drawings, ..Note::default() }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawn = |name: &str, is_circle: bool| {
            command(name, self.drawings.iter().filter(|own| own.is_circle() == is_circle))
        };
        let own = [drawn("csl", true), drawn("cal", false), Some(self.words.clone())].into_iter().flatten();
        let parts = self.sent.commands().chain(self.commands.iter().cloned()).chain(own);
        f.write_str(Vec::from_iter(parts).join(" ").trim_end())
    }
}

/// `None` for an empty list.
fn command(name: &str, list: impl Iterator<Item = impl ToString>) -> Option<String> {
    let list = Vec::from_iter(list.map(|item| item.to_string()));
    (!list.is_empty()).then(|| format!("[%{name} {}]", list.join(",")))
}

/// The words of every comment, in side lines too, without the coach's.
pub fn words_in(game: &Game) -> String {
    let words = game.comments().map(|comment| Note::read(comment).words().to_owned());
    Vec::from_iter(words.filter(|words| !words.is_empty())).join(" ")
}
