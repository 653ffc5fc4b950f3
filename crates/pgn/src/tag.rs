//! One tag pair, however it is quoted.

use crate::chars::{self, is_inline_space, is_line_end, is_quote};

const MAX_NAME_CHARS: usize = 64;

/// The tags that are recognised even without quotes, and whose return starts another game.
pub const WELL_KNOWN: [&str; 9] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    name: &'a str,
    escaped_value: &'a str,
}

impl<'a> Tag<'a> {
    /// Reads what follows a `[`.
    pub fn strip(text: &'a str) -> Option<(Tag<'a>, &'a str)> {
        let text = text.trim_start_matches(is_inline_space);
        if let Some((name, quote, rest)) = opening(text) {
            let (escaped_value, rest) = quoted_value(rest, quote);
            return Some((Tag { name, escaped_value }, rest));
        }
        let after_name = chars::strip_word(text, &WELL_KNOWN)?;
        let (value, rest) = chars::split_before(after_name, |c| c == '[' || c == ']' || is_line_end(c));
        // "[White resigns]" is a remark, but nobody begins a name in lower case.
        let is_remark = value.trim_start().starts_with(char::is_lowercase) && !value.contains('/');
        let name = chars::consumed(text, after_name);
        let is_value = value.starts_with(' ') && (!is_remark || name.eq_ignore_ascii_case("Variant"));
        is_value.then_some((Tag { name, escaped_value: value }, rest.strip_prefix(']')?))
    }

    pub fn name(self) -> String {
        clean_name(self.name)
    }

    /// Its index in [`WELL_KNOWN`].
    pub fn well_known(self) -> Option<usize> {
        WELL_KNOWN.iter().position(|name| name.eq_ignore_ascii_case(self.name))
    }

    pub fn value(self) -> String {
        let mut value = String::with_capacity(self.escaped_value.len());
        for line in self.escaped_value.split(is_line_end).filter(|line| !line.is_empty()) {
            let mut chars = line.chars().map(printable).peekable();
            while let Some(c) = chars.next() {
                // Any other backslash is meant as one, as in a Windows path.
                value
                    .push(chars.next_if(|&next| c == '\\' && matches!(next, '\\' | '"' | '\'')).unwrap_or(c));
            }
            value.push(' ');
        }
        value.trim().to_owned()
    }
}

/// Keeps only what PGN allows in a name.
pub fn clean_name(name: &str) -> String {
    name.chars()
        .skip_while(|c| !c.is_alphanumeric())
        .filter(|&c| is_name_char(c))
        .take(MAX_NAME_CHARS)
        .collect()
}

/// A tag stands on one line, so its value holds no line ends or other controls.
pub fn printable(c: char) -> char {
    if c.is_control() || is_line_end(c) { ' ' } else { c }
}

/// The offset of the first tag that begins a line, other than the first line.
pub fn first_tag_line(text: &str) -> Option<usize> {
    text.match_indices('[').map(|(offset, _)| offset).find(|&offset| {
        let (before, bracketed) = text.split_at(offset);
        before.trim_end_matches(|c| c == '>' || is_inline_space(c)).ends_with(is_line_end)
            && bracketed.strip_prefix('[').and_then(opening).is_some()
    })
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '+' | '#' | '=' | ':' | '-')
}

/// The name, the opening quote and what follows it.
fn opening(text: &str) -> Option<(&str, char, &str)> {
    let (name, rest) = chars::split_before(text, |c| !is_name_char(c) && !is_inline_space(c));
    // A wrapped line can part a name from its value.
    let rest = rest.trim_start_matches(chars::is_space);
    let quote = rest.chars().next().filter(|&c| is_quote(c))?;
    let is_apostrophe = matches!(quote, '\'' | '’') && !name.ends_with(is_inline_space);
    let name = name.trim_end_matches(is_inline_space);
    let is_name = name.starts_with(char::is_alphanumeric) && name.chars().nth(MAX_NAME_CHARS).is_none();
    (is_name && !is_apostrophe).then_some((name, quote, rest.strip_prefix(quote)?))
}

/// A value ends at a quote before a bracket, so that quotes inside it need not be escaped.
/// One that never ends takes its line.
fn quoted_value(text: &str, opening_quote: char) -> (&str, &str) {
    let closes = |c| if opening_quote == '"' { c == '"' } else { is_quote(c) };
    let mut chars = text.chars();
    let mut wrapped = false;
    loop {
        let from_char = chars.as_str();
        match chars.next() {
            Some('\\') if chars.as_str().starts_with(['\\', '"']) => _ = chars.next(),
            Some(c) if closes(c) => {
                if let Some(rest) = chars.as_str().trim_start_matches(is_inline_space).strip_prefix(']') {
                    return (chars::consumed(text, from_char), rest);
                }
            }
            Some('\r') if chars.as_str().starts_with('\n') => {}
            Some(c) if is_line_end(c) && !wrapped => wrapped = true,
            Some('[') if wrapped => break,
            Some(c) if !is_line_end(c) => {}
            _ => break,
        }
    }
    let (line, rest) = chars::split_before(text, is_line_end);
    let value = line.trim_end().trim_end_matches(']').trim_end();
    (value.strip_suffix(is_quote).unwrap_or(value), rest)
}
