//! Refusing tags and notes that are past their limits.

use kibitz_chess::game::{Game, tags::Tags};

use crate::{
    chars,
    error::Problem,
    limits::{MAX_NOTE_CHARS, MAX_TAG_CHARS},
    note::Note,
};

pub(super) fn check_tags(tags: &Tags) -> Result<(), Problem> {
    let is_long = |text: &str| text.len() > MAX_TAG_CHARS && text.chars().count() > MAX_TAG_CHARS;
    match tags.iter().find(|(name, value)| is_long(name) || is_long(value)) {
        Some((name, _)) => Err(Problem::TagTooLong(chars::excerpt(name))),
        None => Ok(()),
    }
}

pub(super) fn check_notes(game: &Game) -> Result<(), Problem> {
    // Arrows, scores and the coach's words do not count, so a note that fits also fits in an export.
    let is_long = |comment: &String| {
        comment.len() > MAX_NOTE_CHARS && Note::read(comment).words().chars().count() > MAX_NOTE_CHARS
    };
    if game.comments().any(is_long) { Err(Problem::NoteTooLong) } else { Ok(()) }
}
