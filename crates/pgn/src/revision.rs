//! A change that the user makes to a game. It names what it acts on, so that it applies to any copy.

use kibitz_chess::game::{Game, line::Nag};
use serde::{Deserialize, Serialize};
use serde_with::As;

use crate::{
    as_pgn::AsPgn,
    correction::Correction,
    header,
    limits::{MAX_NOTE_CHARS, MAX_TAG_CHARS},
    note::{Drawing, Note, sent::Sent},
    tree::{
        Tree,
        edit::{Edit, Path},
        locate,
    },
    write::write_game,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Revision {
    Lines(Edit),
    /// Moves a side line up or down among its alternatives.
    Shift(Path, isize),
    Words(Path, String),
    Draw(Path, Drawing),
    /// Sets a glyph in place of any of its kind, or takes it away if it is there.
    Glyph(Path, u8),
    /// Removes the words, glyphs and drawings that a link brought to a move.
    DropSent(Path),
    /// An empty value removes the tag.
    Tag(String, String),
    /// Of the game's move at this index.
    Moves(usize, Correction),
    /// Undoes or redoes, unless the game is no longer `from`.
    Revert {
        #[serde(with = "As::<Box<AsPgn>>")]
        from: Box<Game>,
        #[serde(with = "As::<Box<AsPgn>>")]
        to: Box<Game>,
    },
}

/// Whether one glyph replaces the other: a move has at most one move glyph (`!`, `?`) and one position glyph
/// (`±`, `=`).
pub(crate) fn are_of_one_kind(one: Nag, other: Nag) -> bool {
    [1..=6, 10..=21].iter().any(|kind| kind.contains(&one.0) && kind.contains(&other.0)) || one == other
}

/// What is already past a limit may still be shortened.
fn fits(new: &str, old: &str, most_chars: usize) -> bool {
    new.len() <= most_chars || new.chars().count() <= most_chars.max(old.chars().count())
}

impl Revision {
    /// `None` if what it names is not there, or if a note or a tag would be past its limit.
    /// On a board, even the main line is one of the user's side lines.
    pub fn apply(&self, game: &Game, is_board: bool) -> Option<Game> {
        let in_tree = |change: &dyn Fn(&mut Tree) -> Option<()>| {
            let mut tree = if is_board { Tree::of_board(game) } else { Tree::of_game(game) };
            change(&mut tree).map(|()| tree.to_game())
        };
        match self {
            Revision::Lines(edit) => in_tree(&|tree| tree.apply(edit).map(drop)),
            Revision::Shift(path, offset) => in_tree(&|tree| tree.shift(tree.follow(path)?, *offset)),
            Revision::Words(..) | Revision::Draw(..) | Revision::Glyph(..) | Revision::DropSent(_) => {
                let mut game = game.clone();
                self.annotate(&mut game, is_board).map(|_| game)
            }
            Revision::Tag(name, value) => {
                fits(value, game.tags.get(name).unwrap_or_default(), MAX_TAG_CHARS).then_some(())?;
                let mut game = game.clone();
                header::set_tag(&mut game.tags, name, value).map(|()| game)
            }
            Revision::Moves(index, correction) => correction.apply(game, *index),
            Revision::Revert { from, to } => (write_game(from) == write_game(game)).then(|| (**to).clone()),
        }
    }

    /// The move whose notes it changes, if that is all that it does.
    pub fn annotates(&self) -> Option<&Path> {
        match self {
            Revision::Words(path, _)
            | Revision::Draw(path, _)
            | Revision::Glyph(path, _)
            | Revision::DropSent(path) => Some(path),
            _ => None,
        }
    }

    /// Applies one that [annotates](Revision::annotates) in place, at a cost that does not grow with the game.
    /// Says whether anything changed.
    pub fn annotate(&self, game: &mut Game, is_board: bool) -> Option<bool> {
        let path = self.annotates()?;
        if path.is_empty() {
            let has_changed = self.write(&mut game.line_mut().comment, &mut Vec::new())?;
            // The start takes no glyph.
            return Some(has_changed && !matches!(self, Revision::Glyph(..)));
        }
        let step = locate::step_at(game, path, is_board)?;
        self.write(&mut step.comment, &mut step.nags)
    }

    /// The same in a tree.
    pub fn annotate_tree(&self, tree: &mut Tree) -> Option<()> {
        let node = tree.node_mut(tree.follow(self.annotates()?)?);
        self.write(&mut node.comment, &mut node.nags).map(drop)
    }

    fn write(&self, comment: &mut String, nags: &mut Vec<Nag>) -> Option<bool> {
        let mut note = Note::read(comment);
        match self {
            Revision::Words(_, words) => note.set_words(words),
            Revision::Draw(_, drawing) => note.toggle(*drawing),
            Revision::DropSent(_) => note.sent = Sent { is_move: note.sent.is_move, ..Sent::default() },
            Revision::Glyph(_, code) => {
                let (nag, was_there) = (Nag(*code), nags.contains(&Nag(*code)));
                nags.retain(|old| !are_of_one_kind(*old, nag));
                nags.extend((!was_there).then_some(nag));
                nags.sort_by_key(|nag| !nag.judges_move());
                return Some(true);
            }
            _ => return None,
        }
        let new = note.to_string();
        fits(&new, comment, MAX_NOTE_CHARS).then(|| std::mem::replace(comment, new) != *comment)
    }

    /// Whether it only goes on typing what `earlier` began.
    pub fn continues(&self, earlier: &Revision) -> bool {
        match (self, earlier) {
            (Revision::Words(one, _), Revision::Words(other, _)) => one == other,
            (Revision::Tag(one, _), Revision::Tag(other, _)) => one == other,
            _ => false,
        }
    }
}
