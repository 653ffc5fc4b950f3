//! The tree of moves as they were written, which each language then tries to play.

use kibitz_chess::game::{line::Nag, tags::GameResult};

use crate::{
    error::{MoveProblem, Place, Problem, Warning},
    notation::Notation,
};

/// Enough to show what is wrong with a game, however much is.
pub const MAX_WARNINGS: usize = 50;

#[derive(Debug, Default)]
pub struct Script<'a> {
    pub comment: String,
    pub entries: Vec<Entry<'a>>,
    /// The text of a side line, with its brackets.
    pub source: &'a str,
}

#[derive(Debug)]
pub struct Entry<'a> {
    pub at: Place,
    pub text: &'a str,
    pub notation: Result<Notation, MoveProblem>,
    pub nags: Vec<Nag>,
    pub comment: String,
    pub side_lines: Vec<Script<'a>>,
    /// Where the move, or its number, begins in its side line's `source`. In the main line, in the game's text.
    pub offset: usize,
}

/// All that follows the tags.
#[derive(Debug, Default)]
pub struct Movetext<'a> {
    pub main: Script<'a>,
    pub result: GameResult,
    /// Where the numbers leave the count of moves and do not return, and the number written there.
    pub misnumbering: Option<(Place, u32)>,
    /// What ended the main line early.
    pub problem: Option<Problem>,
    pub warnings: Vec<Warning>,
}

impl<'a> Script<'a> {
    pub fn push(&mut self, at: Place, text: &'a str, notation: Result<Notation, MoveProblem>, offset: usize) {
        let (nags, comment, side_lines) = Default::default();
        self.entries.push(Entry { at, text, notation, nags, comment, side_lines, offset });
    }

    /// The comment of the latest move, or before any, of the line.
    pub fn last_comment(&mut self) -> &mut String {
        self.entries.last_mut().map_or(&mut self.comment, |entry| &mut entry.comment)
    }

    /// A side line with no move to replace, or none to replace it with, is a remark in brackets.
    pub fn as_remark(&self, depth: usize) -> &str {
        // Longer nested remarks are elided, since each level of nesting copies the text again.
        const LONGEST_NESTED: usize = 4096;
        if depth > 1 && self.source.len() > LONGEST_NESTED {
            "(…)"
        } else if self.entries.is_empty() && self.source.contains('{') {
            &self.comment
        } else {
            self.source
        }
    }

    pub fn annotate(&mut self, nag: Nag) {
        if let Some(entry) = self.entries.last_mut().filter(|entry| !entry.nags.contains(&nag)) {
            entry.nags.push(nag);
        }
    }
}

impl Entry<'_> {
    pub fn notation(&self) -> Option<Notation> {
        self.notation.as_ref().ok().copied()
    }
}

pub fn warn(warnings: &mut Vec<Warning>, warning: Warning) {
    if warnings.len() < MAX_WARNINGS {
        warnings.push(warning);
    }
}
