//! Comments: where they end, and the one form in which their text is kept.

use kibitz_chess::game::clock::Clock;

use crate::{chars, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Closed,
    /// Closed by the `}` of a comment nested inside it, so its own `}` may be missing.
    Borrowed,
    /// It runs into the next game or the end of the text.
    Missing,
}

/// Splits what follows a `{` into the comment, how it ends, and the rest.
pub fn strip(text: &str) -> (&str, Ending, &str) {
    let is_brace = |c| c == '{' || c == '}';
    let mut inner_braces = 0_usize;
    let mut rest = text;
    loop {
        let (stretch, from_brace) = chars::split_before(rest, is_brace);
        if let Some(mut after) = from_brace.strip_prefix('}') {
            let mut body = chars::consumed(text, from_brace);
            // PGN's comments do not nest, but people's do.
            while inner_braces > 0 {
                let (_, from_brace) = chars::split_before(after, is_brace);
                let Some(later) = from_brace.strip_prefix('}') else {
                    return (body, Ending::Borrowed, after);
                };
                (body, after) = (chars::consumed(text, from_brace), later);
                inner_braces -= 1;
            }
            return (body, Ending::Closed, after);
        }
        if let Some(next_game) = tag::first_tag_line(stretch).and_then(|offset| rest.get(offset..)) {
            return (chars::consumed(text, next_game), Ending::Missing, next_game);
        }
        let Some(after) = from_brace.strip_prefix('{') else { return (text, Ending::Missing, from_brace) };
        inner_braces += 1;
        rest = after;
    }
}

/// Adds `text` in a form that survives being written: single spaces, and no braces, which PGN cannot escape.
pub fn append(comment: &mut String, text: &str) {
    comment.reserve(text.len());
    for word in text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()) {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.extend(word.chars().map(|c| match c {
            '{' => '(',
            '}' => ')',
            _ => c,
        }));
    }
}

pub fn as_comment(text: &str) -> String {
    let mut comment = String::new();
    append(&mut comment, &text.replace('\u{feff}', ""));
    comment
}

/// Like [`append`], for a comment in an e-mail's quotation.
pub fn append_quoted(comment: &mut String, text: &str) {
    let mut lines = text.split(chars::is_line_end);
    append(comment, lines.next().unwrap_or_default());
    for line in lines {
        append(comment, line.trim_start_matches(['>', ' ']));
    }
}

/// Removes the first `[%clk]` that holds a time.
pub fn take_clock(comment: &mut String) -> Option<Clock> {
    const COMMAND: &str = "[%clk";
    let (before, clock, after) = comment.match_indices('[').find_map(|(offset, _)| {
        let (before, command) = comment.split_at(offset);
        let (time, after) = chars::split_before(command.strip_prefix(COMMAND)?, |c| c == '[' || c == ']');
        Some((before, time.parse().ok()?, after.strip_prefix(']')?))
    })?;
    let mut remainder = String::new();
    append(&mut remainder, before);
    append(&mut remainder, after);
    *comment = remainder;
    Some(clock)
}
