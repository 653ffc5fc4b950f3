//! What a written move says, before any board or language gives it a meaning.

use shakmaty::{CastlingSide, File, Rank, Square};

use crate::{
    chars::{self, at_boundary, is_dash, is_invisible},
    letters::{figurine, is_common_piece, is_piece},
};

pub const EN_PASSANT: [&str; 5] = ["e.p.", "e.p", "e. p.", "ep", "a.p."];
pub const CHECK: [&str; 8] = ["ch", "check", "mate", "checkmate", "mat", "matt", "xeque", "jaque"];
/// `---` is a null move where a move could stand, and elsewhere only a separator.
pub const LONG_PASS: &str = "---";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    pub shape: Shape,
    pub says_capture: bool,
    pub says_check: bool,
    pub says_mate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Pass,
    Castle(CastlingSide),
    Route(Route),
    /// A pawn's capture that names no rank: `exd`, or `ed`.
    Files {
        from: File,
        to: File,
        promotion: Option<char>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// A letter or a figurine. Where it could also be the file, as in `bxc3`, `file` is set too.
    pub piece: Option<char>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub to: Square,
    pub promotion: Option<char>,
    /// Whether `piece` and `file` are two readings of the same letter.
    pub piece_or_file: bool,
    /// Whether case fails to tell the piece from the files, as in `nf3` and `NF3`.
    pub one_case: bool,
    /// The file to read `piece` as, in a language without that piece letter: a keyboard may capitalise `hxg5`
    /// to `Hxg5`.
    pub capital_file: Option<File>,
}

impl Notation {
    /// Reads a move from the start of `text`.
    pub fn strip(text: &str) -> Option<(Notation, &str)> {
        let (shape, rest) =
            pass(text).or_else(|| castle(text)).or_else(|| route(text)).or_else(|| files(text))?;
        let rest = rest.strip_prefix(':').unwrap_or(rest);
        let says_capture = chars::consumed(text, rest).contains(is_capture_mark);
        let rest = chars::strip_word(rest, &EN_PASSANT).unwrap_or(rest);
        let unmarked = strip_check(rest);
        let mark = chars::consumed(rest, unmarked);
        let says_mate = mark.contains(['#', '‡']) || spelt_sign(mark) == Some("#");
        let notation = Notation { shape, says_capture, says_check: !mark.is_empty(), says_mate };
        (notation.says_check || ends_move(unmarked)).then_some((notation, unmarked))
    }

    pub fn route(self) -> Option<Route> {
        match self.shape {
            Shape::Route(route) => Some(route),
            Shape::Pass | Shape::Castle(_) | Shape::Files { .. } => None,
        }
    }

    /// Whether it is also a word in some language, as `de` and `ab` are.
    pub fn could_be_prose(self) -> bool {
        matches!(self.shape, Shape::Files { promotion: None, .. }) && !self.says_capture
    }
}

impl Route {
    /// The piece's symbol, unless it could be a file instead.
    pub fn certain_piece(self) -> Option<char> {
        self.piece.filter(|_| !self.piece_or_file)
    }

    pub fn origin(self) -> Option<Square> {
        Some(Square::from_coords(self.file?, self.rank?))
    }
}

fn is_capture_mark(c: char) -> bool {
    matches!(chars::latin(c), 'x' | 'X' | '×' | ':')
}

/// The sign for the word of check or mate that `text` begins with.
pub fn spelt_sign(text: &str) -> Option<&'static str> {
    let text = text.trim_start_matches(' ');
    let word = chars::consumed(text, chars::strip_word(text, &CHECK)?);
    Some(if word.to_ascii_lowercase().contains("mat") { "#" } else { "+" })
}

fn strip_check(text: &str) -> &str {
    if let Some(rest) = chars::strip_word(text, &CHECK) {
        return rest;
    }
    let rest = text.trim_start_matches(['+', '#', '†', '‡']);
    // The last plus may open an evaluation: `+-`, `+=`, `+/-`.
    let opens_glyph = rest.starts_with(|c| is_dash(c) || c == '=' || c == '/') && !rest.starts_with("-+");
    match chars::consumed(text, rest).strip_suffix('+') {
        Some(marks) if opens_glyph => text.strip_prefix(marks).unwrap_or(rest),
        _ => rest,
    }
}

/// Text copied from a page may run a move into the next number: `e52.Nf3`.
fn ends_move(rest: &str) -> bool {
    match rest.strip_prefix(|c| is_dash(c) || c == '/') {
        Some(after_joint) => at_boundary(after_joint),
        None if rest.starts_with(|c: char| c.is_ascii_digit()) => {
            rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.')
        }
        None => at_boundary(rest),
    }
}

fn pass(text: &str) -> Option<(Shape, &str)> {
    let rest =
        [LONG_PASS, "--", "Z0", "0000", "@@@@"].iter().find_map(|spelling| text.strip_prefix(spelling))?;
    (!rest.starts_with('-')).then_some((Shape::Pass, rest))
}

fn castle(text: &str) -> Option<(Shape, &str)> {
    // The last four are Cyrillic and Greek.
    const RINGS: [char; 7] = ['O', 'o', '0', 'О', 'о', 'Ο', 'ο'];
    fn next_ring(text: &str) -> Option<&str> {
        let joined = text.strip_prefix(is_dash).unwrap_or(text);
        let spaced = || text.strip_prefix(' ')?.strip_prefix(is_dash)?.strip_prefix(' ')?.strip_prefix(RINGS);
        joined.trim_start_matches(is_invisible).strip_prefix(RINGS).or_else(spaced)
    }
    let rest = next_ring(text.strip_prefix(RINGS)?)?;
    Some(match next_ring(rest) {
        // In "O-O - O-O" the dash parts two moves.
        Some(long) if !long.starts_with(is_dash) => (Shape::Castle(CastlingSide::QueenSide), long),
        _ => (Shape::Castle(CastlingSide::KingSide), rest),
    })
}

fn file(c: char) -> Option<File> {
    File::from_char(c.to_ascii_lowercase())
}

fn files(text: &str) -> Option<(Shape, &str)> {
    fn strip_file(text: &str) -> Option<(File, &str)> {
        let mut chars = text.chars();
        Some((File::from_char(chars::latin(chars.next()?))?, chars.as_str()))
    }
    let (from, rest) = strip_file(text)?;
    let (to, rest) = strip_file(rest.strip_prefix(is_capture_mark).unwrap_or(rest))?;
    // A promotion here needs `=` or a capital, so that "bad" and "fed" are not read as moves.
    let promoted = promotion(rest).filter(|_| rest.starts_with(|c: char| c == '=' || c.is_uppercase()));
    let (promotion, rest) = promoted.map_or((None, rest), |(symbol, rest)| (Some(symbol), rest));
    (from.distance(to) == 1 && !rest.starts_with(char::is_numeric))
        .then_some((Shape::Files { from, to, promotion }, rest))
}

/// Russian's `Кр`, either letter of which may be its Latin twin.
fn strip_russian_king(text: &str) -> Option<&str> {
    text.strip_prefix(['К', 'к', 'K'])?.strip_prefix(['р', 'Р', 'p'])
}

fn route(text: &str) -> Option<(Shape, &str)> {
    // At most a piece and two squares.
    let mut symbols = [' '; 5];
    let mut count = 0;
    let mut through_last_square = None;
    let mut previous = ' ';
    let mut chars = text.chars();
    if let Some(rest) = strip_russian_king(text) {
        (symbols[0], count, chars) = ('♔', 1, rest.chars());
    }
    for _ in 0..2 * symbols.len() {
        let Some(c) = chars.next().map(chars::latin) else { break };
        let is_filler = is_dash(c) || is_invisible(c) || c == ' ' && figurine(previous).is_some();
        if is_capture_mark(c) || is_filler && count > 0 {
            continue;
        }
        let is_symbol = c.is_ascii_alphanumeric() || count == 0 && is_piece(c);
        let Some(slot) = symbols.get_mut(count).filter(|_| is_symbol) else { break };
        *slot = c;
        count += 1;
        if let (Some(file), Some(rank)) = (file(previous), Rank::from_char(c)) {
            let capital_file = previous.is_ascii_uppercase();
            through_last_square =
                Some((count, Square::from_coords(file, rank), capital_file, chars.as_str()));
        }
        previous = c;
    }
    let (count, to, capital_file, rest) = through_last_square?;
    let mut route = mover(symbols.get(..count - 2)?, to, capital_file)?;
    let promoted = promotion(rest).filter(|_| matches!(to.rank(), Rank::First | Rank::Eighth));
    let (promotion, rest) = promoted.map_or((None, rest), |(symbol, rest)| (Some(symbol), rest));
    route.promotion = promotion;
    Some((Shape::Route(route), rest))
}

/// Reads what stands before the target square.
fn mover(symbols: &[char], to: Square, capital_file: bool) -> Option<Route> {
    let mut route = Route {
        piece: None,
        file: None,
        rank: None,
        to,
        promotion: None,
        piece_or_file: false,
        one_case: false,
        capital_file: None,
    };
    let Some((&first, rest)) = symbols.split_first() else { return Some(route) };
    (route.file, route.rank) = match *rest {
        [] => (None, None),
        [only] if only.is_ascii_digit() => (None, Some(Rank::from_char(only)?)),
        [only] => (Some(file(only)?), None),
        [from_file, from_rank] => (Some(file(from_file)?), Some(Rank::from_char(from_rank)?)),
        _ => return None,
    };
    let as_file = file(first).filter(|_| route.file.is_none());
    if is_piece(first) {
        route.piece = Some(first);
        route.one_case = first.is_lowercase() || capital_file;
        let could_start_there = |file: &File| route.rank.is_some() || file.distance(to.file()) == 1;
        if let Some(file) = as_file.filter(|file| route.one_case && could_start_there(file)) {
            (route.file, route.piece_or_file) = (Some(file), true);
        } else {
            route.capital_file = as_file.filter(|_| !is_common_piece(first));
        }
    } else {
        route.file = Some(as_file?);
    }
    Some(route)
}

/// `=Q`, `Q`, `/Q`, `(Q)` and `=(Q)`.
fn promotion(text: &str) -> Option<(char, &str)> {
    if chars::strip_word(text, &CHECK).is_some() {
        return None;
    }
    let text = text.strip_prefix(['=', '/']).unwrap_or(text);
    let bracketed = text.strip_prefix('(');
    let mut chars = bracketed.unwrap_or(text).chars();
    let symbol = chars.next().filter(|&symbol| is_piece(symbol))?;
    let rest = chars.as_str().trim_start_matches(is_invisible);
    Some((symbol, if bracketed.is_some() { rest.strip_prefix(')')? } else { rest }))
}
