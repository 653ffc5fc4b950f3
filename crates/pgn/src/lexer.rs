//! Cuts text into tokens. It never fails: what it does not know is a [`Kind::Word`].

use kibitz_chess::game::{line::Nag, tags::GameResult};

use crate::{
    chars::{self, is_line_end, is_space},
    comment::{self, Ending},
    letters,
    notation::{self, Notation},
    tag::Tag,
    word::{self, Number},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    pub start: usize,
    /// What parts it from the token before.
    pub gap: Gap,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    Tag(Tag<'a>),
    Fen,
    Number(Number),
    Move(Notation),
    Nag(Nag),
    Comment(&'a str, Ending),
    Open,
    Close,
    Result(GameResult),
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Line,
    Paragraph,
}

#[derive(Clone, Debug)]
pub struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    /// Whether the last token was anything but a word. `None` before the first token.
    follows_moves: Option<bool>,
    follows_number: bool,
    /// How many side lines are open.
    depth: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { text, rest: text, follows_moves: None, follows_number: false, depth: 0 }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// The text between two offsets.
    pub fn between(&self, start: usize, end: usize) -> &'a str {
        self.text.get(start..end).unwrap_or_default()
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut token = self.cut()?;
        if matches!(token.kind, Kind::Move(notation) if notation.could_be_prose())
            && !self.is_among_moves(&token)
        {
            token.kind = Kind::Word;
        }
        self.follows_moves = Some(token.kind != Kind::Word);
        self.follows_number = matches!(token.kind, Kind::Number(_));
        self.depth = match token.kind {
            Kind::Open => self.depth + 1,
            Kind::Close => self.depth.saturating_sub(1),
            Kind::Tag(_) => 0,
            _ => self.depth,
        };
        Some(token)
    }
}

impl<'a> Lexer<'a> {
    /// Whether no word stands on either side of `token`, which has just been cut.
    fn is_among_moves(&self, token: &Token) -> bool {
        let mut ahead = self.clone();
        let next = match ahead.cut() {
            Some(Token { kind: Kind::Number(_), .. }) => ahead.cut(),
            next => next,
        };
        let is_free_after = next.is_none_or(|next| next.kind != Kind::Word || next.gap == Gap::Paragraph);
        self.follows_moves
            .map_or(next.is_none(), |follows| follows && token.gap < Gap::Paragraph && is_free_after)
    }

    /// Whether the dashes that have just been cut stand for a move: in a side line or after a number, and before no word.
    fn takes_long_pass(&self, gap: Gap) -> bool {
        let rest = self.rest.trim_start_matches(is_space);
        let mut chars = rest.chars();
        let next = chars.next().and_then(|first| token(rest, first, chars.as_str()).0);
        (self.depth > 0 || self.follows_number && gap == Gap::Space) && next != Some(Kind::Word)
    }

    fn cut(&mut self) -> Option<Token<'a>> {
        let mut gap = if self.offset() == 0 { Gap::Line } else { Gap::Space };
        let mut line_is_blank = gap == Gap::Line;
        loop {
            let mut chars = self.rest.chars();
            let first = chars.next()?;
            let after_first = chars.as_str();
            if is_line_end(first) && !self.rest.starts_with("\r\n") {
                gap = gap.max(if line_is_blank { Gap::Paragraph } else { Gap::Line });
                line_is_blank = true;
                self.rest = after_first;
            } else if is_space(first) || line_is_blank && first == '>' {
                self.rest = after_first;
            } else if line_is_blank && first == '%' {
                self.rest = chars::split_before(after_first, is_line_end).1;
                line_is_blank = false;
            } else {
                let (kind, rest) = token(self.rest, first, after_first);
                let (text, start) = (chars::consumed(self.rest, rest), self.offset());
                self.rest = rest;
                line_is_blank = false;
                let is_rule =
                    kind.is_some() && text.starts_with(notation::LONG_PASS) && !self.takes_long_pass(gap);
                if let Some(kind) = kind.filter(|_| !is_rule) {
                    return Some(Token { kind, text, start, gap });
                }
            }
        }
    }
}

/// The token at the start of `text` and what follows it. Punctuation that means nothing has no kind.
fn token<'a>(text: &'a str, first: char, after_first: &'a str) -> (Option<Kind<'a>>, &'a str) {
    let (kind, rest) = match first {
        '{' => {
            let (body, ending, rest) = comment::strip(after_first);
            (Kind::Comment(body, ending), rest)
        }
        ';' => {
            let (body, rest) = chars::split_before(after_first, is_line_end);
            (Kind::Comment(body, Ending::Closed), rest)
        }
        '[' => {
            Tag::strip(after_first).map_or((Kind::Open, after_first), |(tag, rest)| (Kind::Tag(tag), rest))
        }
        '(' => (Kind::Open, after_first),
        ')' | ']' => (Kind::Close, after_first),
        '}' => (Kind::Word, after_first),
        // Markdown's emphasis.
        '*' if after_first.starts_with('*') => return (None, text.trim_start_matches('*')),
        '*' => (Kind::Result(GameResult::Unknown), after_first),
        _ if first.is_alphanumeric() || letters::figurine(first).is_some() => {
            return alphanumeric(text, first);
        }
        _ => return sign(text, first),
    };
    (Some(kind), rest)
}

fn alphanumeric(text: &str, first: char) -> (Option<Kind<'_>>, &str) {
    if matches!(first, '0' | '1' | '½')
        && let Some((result, rest)) = word::result(text)
    {
        return (Some(Kind::Result(result)), rest);
    }
    if matches!(text.as_bytes(), [b'1'..=b'9', ..] | [b'0', b'1'..=b'9' | b'.', ..]) {
        if let Some((number, rest)) = word::number(text).filter(|(_, rest)| ends_number(text, rest)) {
            return (Some(Kind::Number(number)), rest);
        }
    } else if let Some((notation, rest)) = Notation::strip(text) {
        return (Some(Kind::Move(notation)), rest);
    }
    if let Some(rest) = word::after_fen(text) {
        return (Some(Kind::Fen), rest);
    }
    if let Some((nag, rest)) = word::novelty(text) {
        return (Some(Kind::Nag(nag)), rest);
    }
    // "moves" is how UCI joins a FEN to them.
    let fillers: [&[&str]; 3] = [&notation::EN_PASSANT, &notation::CHECK, &["moves"]];
    match fillers.iter().find_map(|words| chars::strip_word(text, words)) {
        Some(rest) => (None, rest),
        None => (Some(Kind::Word), after_word(text)),
    }
}

/// Digits that run into anything but a move belong to a word or a FEN.
fn ends_number(text: &str, rest: &str) -> bool {
    let is_dotted = !chars::consumed(text, rest).ends_with(|c: char| c.is_ascii_digit());
    is_dotted || chars::at_boundary(rest) && !rest.starts_with('/') || Notation::strip(rest).is_some()
}

fn after_word(text: &str) -> &str {
    let mut chars = text.chars();
    loop {
        let rest = chars.as_str();
        match chars.next() {
            // A word ends after a colon, as in `Moves:1.e4`, unless it is a URL such as `https://…`.
            Some(':') if !chars.as_str().starts_with('/') => return chars.as_str(),
            Some(c) if !is_space(c) && !matches!(c, '{' | '}' | '(' | ')' | '[' | ']' | ';' | ',') => {}
            _ => return rest,
        }
    }
}

fn sign(text: &str, first: char) -> (Option<Kind<'_>>, &str) {
    if let Some((nag, rest)) = word::nag(text) {
        return (Some(Kind::Nag(nag)), rest);
    }
    match Notation::strip(text) {
        Some((notation, rest)) if first != ':' => (Some(Kind::Move(notation)), rest),
        // A glyph with a number that PGN does not have.
        _ if first == '$' => (None, text.trim_start_matches(|c: char| c == '$' || c.is_ascii_digit())),
        // A drop, in variants that have them.
        _ if first == '@' => (Some(Kind::Word), after_word(text)),
        _ => (None, text.trim_start_matches(first)),
    }
}
