//! A change that the user makes to a game. It names what it acts on, so that it applies to any copy.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Nag},
    note::{Drawing, Note},
    pgn::{self, Correction},
    tree::{Edit, Node, Path, Tree},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Revision {
    Lines(Edit),
    /// Moves a side line up or down among its alternatives.
    Shift(Path, isize),
    Words(Path, String),
    Draw(Path, Drawing),
    /// Sets a glyph in place of any of its kind, or takes it away if it is there.
    Glyph(Path, u8),
    /// An empty value removes the tag.
    Tag(String, String),
    /// Of the game's move at this index.
    Moves(usize, Correction),
    /// Undoes or redoes, unless the game is no longer `from`.
    Revert {
        from: Box<Game>,
        to: Box<Game>,
    },
}

/// A move has one judgement of itself, and one of the position.
fn are_of_one_kind(one: Nag, other: Nag) -> bool {
    [1..=6, 10..=21].iter().any(|kind| kind.contains(&one.0) && kind.contains(&other.0)) || one == other
}

impl Revision {
    /// `None` if what it names is not there. On a board, even the main line is one of the user's side lines.
    pub fn apply(&self, game: &Game, is_board: bool) -> Option<Game> {
        let in_tree = |change: &dyn Fn(&mut Tree) -> Option<()>| {
            let mut tree = if is_board { Tree::of_board(game) } else { Tree::of_game(game) };
            change(&mut tree).map(|()| tree.to_game())
        };
        let at = |path: &Path, change: &dyn Fn(&mut Node)| {
            in_tree(&|tree| tree.node_mut(tree.follow(path)?).map(change))
        };
        let in_note = |path: &Path, change: &dyn Fn(&mut Note)| {
            at(path, &|node| {
                let mut note = Note::read(&node.comment);
                change(&mut note);
                node.comment = note.to_string();
            })
        };
        match self {
            Revision::Lines(edit) => in_tree(&|tree| tree.apply(edit).map(drop)),
            Revision::Shift(path, offset) => in_tree(&|tree| tree.shift(tree.follow(path)?, *offset)),
            Revision::Words(path, words) => in_note(path, &|note| note.set_words(words)),
            Revision::Draw(path, drawing) => in_note(path, &|note| note.toggle(*drawing)),
            Revision::Glyph(path, code) => at(path, &|node| {
                let (nag, was_there) = (Nag(*code), node.nags.contains(&Nag(*code)));
                node.nags.retain(|old| !are_of_one_kind(*old, nag));
                node.nags.extend((!was_there).then_some(nag));
                node.nags.sort_by_key(|nag| !nag.judges_move());
            }),
            Revision::Tag(name, value) => {
                let mut game = game.clone();
                pgn::set_tag(&mut game.tags, name, value).map(|()| game)
            }
            Revision::Moves(index, correction) => correction.apply(game, *index),
            Revision::Revert { from, to } => (pgn::write(from) == pgn::write(game)).then(|| (**to).clone()),
        }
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

impl Game {
    /// The words of every comment, in side lines too, without the coach's.
    pub fn words(&self) -> String {
        let (mut lines, mut words) = (vec![self.line()], Vec::new());
        while let Some(line) = lines.pop() {
            let comments = [&line.comment].into_iter().chain(line.steps.iter().map(|step| &step.comment));
            words.extend(
                comments
                    .filter(|comment| !comment.is_empty())
                    .map(|comment| Note::read(comment).words().to_owned()),
            );
            lines.extend(line.steps.iter().flat_map(|step| &step.variations));
        }
        words.retain(|words| !words.is_empty());
        words.join(" ")
    }
}
