//! The characters that word processors and web pages put in place of PGN's own.

/// Soft hyphens, zero-width and direction marks, variation selectors and byte order marks.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

pub fn is_space(c: char) -> bool {
    if c.is_ascii() {
        c <= ' ' || c == '\x7f'
    } else {
        c.is_whitespace() || c.is_control() || is_invisible(c)
    }
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_inline_space(c: char) -> bool {
    is_space(c) && !is_line_end(c)
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‟' | '‘' | '’' | '«' | '»' | '″')
}

/// Whether a word may end just before `rest`.
pub fn at_boundary(rest: &str) -> bool {
    !rest.starts_with(char::is_alphanumeric)
}

/// Splits before the first character for which `ends` holds.
pub fn split_before(text: &str, ends: impl FnMut(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(ends).unwrap_or(text.len()))
}

/// What was read from `text` to leave `rest`.
pub fn consumed<'a>(text: &'a str, rest: &str) -> &'a str {
    text.get(..text.len().saturating_sub(rest.len())).unwrap_or_default()
}

/// Strips the first of `words` that stands whole at the start of `text`, whatever its case.
pub fn strip_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (head, rest) = text.split_at_checked(word.len())?;
        (head.eq_ignore_ascii_case(word) && at_boundary(rest)).then_some(rest)
    })
}

/// Enough of `text` to recognise it by in a message, on one line.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut chars = text.trim().chars().map(|c| if is_space(c) { ' ' } else { c });
    let mut excerpt: String = chars.by_ref().take(LENGTH).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}

/// The Latin letter that a Cyrillic one cannot be told from, where a move has a file or a capture mark.
pub fn latin(c: char) -> char {
    match c {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        _ => c,
    }
}
