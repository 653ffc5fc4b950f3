//! What came with a share link. It is kept in commands of its own, so that it never passes for the user's.

use kibitz_chess::game::line::Nag;

use super::{Drawing, Note, command};

const OPENING: &str = "[%sender";
/// A square bracket would end the command, so its full-width form stands in.
const BRACKETS: [(&str, &str); 2] = [("[", "［"), ("]", "］")];

/// ```
/// use kibitz_pgn::note::Note;
/// let note = Note::read("[%sender Too slow.] [%sendercal Ge2e4] [%sendernag 2] I disagree.");
/// assert_eq!((note.words(), note.sent.words.concat().as_str()), ("I disagree.", "Too slow."));
/// assert_eq!((note.drawings.len(), note.sent.drawings.len()), (0, 1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sent {
    /// Those of each link that said something new.
    pub words: Vec<String>,
    pub drawings: Vec<Drawing>,
    pub glyphs: Vec<Nag>,
    /// Whether the move itself is the sender's, in a side line that the user did not have.
    pub is_move: bool,
}

fn add_new<T: PartialEq>(own: &mut Vec<T>, others: impl IntoIterator<Item = T>) {
    for other in others {
        if !own.contains(&other) {
            own.push(other);
        }
    }
}

impl Sent {
    /// Takes its commands out of a comment, and gives the rest as it was.
    pub(crate) fn take(comment: &str) -> (Sent, String) {
        let (mut sent, mut rest, mut unread) = (Sent::default(), String::new(), comment);
        while let Some((before, after)) = unread.split_once(OPENING)
            && let Some((command, after)) = after.split_once(']')
        {
            let (kind, value) = command.split_once(' ').unwrap_or((command, ""));
            match kind {
                "cal" => sent.drawings.extend(value.split(',').filter_map(Drawing::read)),
                "nag" => sent.glyphs.extend(value.split(',').filter_map(|code| code.parse().ok().map(Nag))),
                "move" => sent.is_move = true,
                _ => sent.words.push(
                    BRACKETS.iter().fold(value.to_owned(), |words, (plain, wide)| words.replace(wide, plain)),
                ),
            }
            rest += before;
            unread = after.trim_start();
        }
        rest += unread;
        rest.truncate(rest.trim_end().len());
        (sent, rest)
    }

    pub(crate) fn commands(&self) -> impl Iterator<Item = String> {
        let words = self.words.iter().map(|words| {
            let safe = BRACKETS.iter().fold(words.clone(), |words, (plain, wide)| words.replace(plain, wide));
            format!("{OPENING} {safe}]")
        });
        let others = [
            self.is_move.then(|| format!("{OPENING}move]")),
            command("sendernag", self.glyphs.iter().map(|nag| nag.0)),
            command("sendercal", self.drawings.iter()),
        ];
        others.into_iter().flatten().chain(words)
    }

    /// Whether there are words, drawings or glyphs.
    pub fn says_anything(&self) -> bool {
        !(self.words.is_empty() && self.drawings.is_empty() && self.glyphs.is_empty())
    }

    /// Adds the other's words, drawings and glyphs, less those that are already here.
    pub(crate) fn absorb(&mut self, other: Sent) {
        add_new(&mut self.words, other.words.into_iter().filter(|words| !words.is_empty()));
        add_new(&mut self.drawings, other.drawings);
        add_new(&mut self.glyphs, other.glyphs);
    }

    /// Drops what only repeats the user's own, as a link does that comes back to its sender.
    pub(crate) fn drop_echoes(&mut self, own: &Note, glyphs: &[Nag]) {
        self.words.retain(|words| *words != own.words);
        self.drawings.retain(|drawing| !own.drawings.contains(drawing));
        self.glyphs.retain(|glyph| !glyphs.contains(glyph));
    }
}
