//! The small words between moves: numbers, results, glyphs and bare FENs.

use kibitz_chess::game::{line::Nag, start::Start, tags::GameResult};

use crate::{
    chars::{self, at_boundary, is_dash, is_inline_space},
    error::Place,
    letters,
};

/// Longer signs come before those they begin with. A dash here stands for any dash.
#[rustfmt::skip]
const GLYPHS: [(&str, u8); 33] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6),
    ("+/-", 16), ("-/+", 17), ("+/=", 14), ("=/+", 15), ("=/∞", 44), ("+-", 18), ("-+", 19), ("+=", 14),
    ("=+", 15), ("=", 10), ("□", 7), ("∞", 13), ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17), ("⨀", 22),
    ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("∆", 140), ("⌓", 142),
];

const EPD_OPCODES: [&str; 10] = ["bm", "am", "id", "ce", "dm", "pv", "acd", "c0", "hmvc", "fmvn"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    /// Whether an ellipsis marks the move as Black's.
    pub for_black: bool,
}

impl Number {
    pub fn fits(self, at: Place) -> bool {
        self.value == at.number && (at.side.is_black() || !self.for_black)
    }
}

/// `12`, `12.`, `12...`, `12…` or `12. ...`.
pub fn number(text: &str) -> Option<(Number, &str)> {
    let (digits, mut rest) = chars::split_before(text, |c| !c.is_ascii_digit());
    let value = digits.parse().ok()?;
    let mut dots = 0;
    loop {
        let mut chars = rest.trim_start_matches(is_inline_space).chars();
        match chars.next() {
            Some('.') => dots += 1,
            Some('…') => dots += 3,
            _ => return Some((Number { value, for_black: dots > 1 }, rest)),
        }
        rest = chars.as_str();
    }
}

pub fn result(text: &str) -> Option<(GameResult, &str)> {
    /// In half points.
    fn score(text: &str) -> Option<(u8, &str)> {
        let spellings = [("1/2", 1), ("½", 1), ("1⁄2", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        spellings.iter().find_map(|&(spelling, halves)| Some((halves, text.strip_prefix(spelling)?)))
    }
    let (white, rest) = score(text)?;
    let after_dash = rest.trim_start_matches(is_inline_space).strip_prefix(|c| is_dash(c) || c == ':');
    let (result, rest) =
        match (white, after_dash.and_then(|rest| score(rest.trim_start_matches(chars::is_space)))) {
            (2, Some((0, rest))) => (GameResult::WhiteWins, rest),
            (0, Some((2, rest))) => (GameResult::BlackWins, rest),
            (1, Some((1, rest))) => (GameResult::Draw, rest),
            (1, None) if !text.starts_with('0') => (GameResult::Draw, rest),
            _ => return None,
        };
    (at_boundary(rest) && !rest.starts_with(|c| is_dash(c) || c == '/')).then_some((result, rest))
}

/// Both players lost, which PGN has no result for.
pub fn is_nil_result(text: &str) -> bool {
    text.strip_prefix('0')
        .and_then(|rest| rest.strip_suffix('0'))
        .is_some_and(|joint| joint.trim().strip_prefix(is_dash) == Some(""))
}

pub fn nag(text: &str) -> Option<(Nag, &str)> {
    if let Some(code) = text.strip_prefix('$') {
        let (digits, rest) = chars::split_before(code, |c| !c.is_ascii_digit());
        return Some((Nag(digits.parse().ok()?), rest));
    }
    GLYPHS.iter().find_map(|&(glyph, code)| {
        let mut chars = text.chars();
        let matches =
            glyph.chars().all(|sign| chars.next().is_some_and(|c| c == sign || sign == '-' && is_dash(c)));
        matches.then_some((Nag(code), chars.as_str()))
    })
}

/// The `N` of a novelty, unless it could be a knight parted from its square.
pub fn novelty(text: &str) -> Option<(Nag, &str)> {
    let rest = text.strip_prefix("TN").or_else(|| text.strip_prefix('N'))?;
    let stands_alone = rest.is_empty() || rest.starts_with(|c| chars::is_space(c) || c == ')');
    let square_follows = rest.trim_start().starts_with(|c| matches!(c, 'a'..='h' | 'x'));
    (stands_alone && !square_follows).then_some((Nag(146), rest))
}

/// What follows a FEN or an EPD record. A faulty board counts too, so that it can be named as one.
pub fn after_fen(text: &str) -> Option<&str> {
    const LONGEST_BOARD: usize = 100;
    let is_board = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'/';
    let board = text.bytes().take(LONGEST_BOARD).take_while(is_board);
    let is_man = |byte: u8| b"/12345678pnbrqk".contains(&byte.to_ascii_lowercase());
    if board.clone().filter(|&byte| byte == b'/').count() < 5
        || board.filter(|&byte| !is_man(byte)).count() > 2
    {
        return None;
    }
    let rest = Start::after_fen(text);
    if chars::strip_word(rest.trim_start_matches(is_inline_space), &EPD_OPCODES).is_some() {
        return Some(chars::split_before(rest, chars::is_line_end).1);
    }
    Some(rest)
}

/// Whether a word that is no move was probably meant as one: `Nf9`, `Qx`, `O-`, `P@e4`.
pub fn resembles_move(word: &str) -> bool {
    const LONGEST_MOVE: usize = 12;
    let word = word.trim_end_matches(['+', '#', '!', '?']);
    let mut pairs = word.chars().zip(word.chars().skip(1));
    let names_square = pairs.any(|(file, rank)| file.is_alphabetic() && rank.is_ascii_digit());
    let is_cut_short =
        word.strip_prefix(|c: char| !c.is_lowercase() && letters::is_common_piece(c)).is_some_and(|rest| {
            !rest.is_empty()
                && rest.len() <= 2
                && rest.chars().all(|c| matches!(c, 'a'..='h' | 'x' | '0'..='9'))
        });
    let is_capture = matches!(word.as_bytes(), [b'a'..=b'h', b'x'] | [_, b'x', _]);
    let is_castling = word.strip_prefix(['O', 'o', '0']).is_some_and(|rest| rest.starts_with(is_dash));
    word.len() <= LONGEST_MOVE && (names_square || is_cut_short || is_capture || is_castling)
}
