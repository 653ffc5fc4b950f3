//! Finds the games in a text, and tells them from the prose around them.

use std::{collections::VecDeque, iter, ops::Range};

use shakmaty::Rank;

use crate::{
    chars,
    error::ReadError,
    lexer::{Gap, Kind, Lexer, Token},
    limits::MAX_FILE_BYTES,
    notation::{Notation, Shape},
    tag::Tag,
    word::{self, Number},
};

/// The byte range of each game, for [`read_game`](crate::read::read_game). No move is checked yet.
pub fn split_games(text: &str) -> Result<Vec<Range<usize>>, ReadError> {
    Ok(games_in(text)?.collect())
}

/// Like [`split_games`], one game at a time.
pub fn games_in(text: &str) -> Result<impl Iterator<Item = Range<usize>>, ReadError> {
    // Decoding can make a text longer than its file.
    if text.len() > MAX_FILE_BYTES && text.chars().count() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    if is_binary(text) {
        return Err(ReadError::Binary);
    }
    let (mut splitter, mut tokens) = (Splitter::default(), Lexer::new(text));
    let first = splitter.next_game(&mut tokens).or_else(|| Some(splitter.best_doubtful.take()?.range));
    let first = first.ok_or_else(|| why_no_game(text))?;
    Ok(iter::once(first).chain(iter::from_fn(move || splitter.next_game(&mut tokens))))
}

/// Archives and pictures hold zeros from their first bytes on, and scraps that read as moves. Old programs
/// only pad a text's end with zeros.
fn is_binary(text: &str) -> bool {
    const CHARACTERS_LOOKED_AT: usize = 4096;
    text.trim_end_matches(chars::is_space).chars().take(CHARACTERS_LOOKED_AT).any(|c| c == '\0')
}

fn why_no_game(text: &str) -> ReadError {
    if text.chars().all(chars::is_space) {
        ReadError::Empty
    } else if ["://", "www.", "lichess.org/", "chess.com/"].iter().any(|mark| text.contains(mark)) {
        ReadError::Link
    } else {
        ReadError::NoGame
    }
}

#[derive(Default)]
struct Splitter {
    games: VecDeque<Range<usize>>,
    current: Option<Candidate>,
    /// Moves within a sentence are a game only when the text has no better one.
    best_doubtful: Option<Candidate>,
    /// The comments and number read since the last other token, with which a game could begin.
    lead: Option<Lead>,
}

#[derive(Clone, Copy)]
struct Lead {
    start: usize,
    gap: Gap,
    number: Option<Number>,
}

#[derive(Default)]
struct Candidate {
    range: Range<usize>,
    starts_line: bool,
    has_tags: bool,
    /// One bit for each well-known tag.
    seen_tags: u16,
    has_fen: bool,
    has_result: bool,
    from_move_one: bool,
    /// Of the latest move that had one.
    number: Option<u32>,
    depth: usize,
    moves: usize,
    words: usize,
    /// Whether the first word shares its line with the moves.
    runs_into_prose: bool,
}

impl Splitter {
    fn next_game(&mut self, tokens: &mut Lexer) -> Option<Range<usize>> {
        while self.games.is_empty() {
            let Some(token) = tokens.next() else {
                self.finish();
                break;
            };
            self.take(&token);
        }
        self.games.pop_front()
    }

    fn take(&mut self, token: &Token) {
        let follows_result = self.current.as_ref().is_some_and(|game| game.has_result);
        let is_remark = matches!(token.kind, Kind::Comment(..)) && token.gap < Gap::Paragraph;
        // A result parts two games as well as a line end does.
        let gap = if follows_result { token.gap.max(Gap::Line) } else { token.gap };
        let own = Lead { start: token.start, gap, number: None };
        let earlier = self.lead.take();
        let ends_mention =
            token.gap == Gap::Paragraph && self.current.as_ref().is_some_and(Candidate::is_mention);
        if follows_result && !is_remark || ends_mention {
            self.finish();
        }
        match token.kind {
            Kind::Comment(..) if follows_result && is_remark => {}
            Kind::Comment(..) if self.current.is_none() => self.lead = earlier.or(Some(own)),
            Kind::Comment(..) => self.lead = earlier,
            Kind::Number(number) => {
                let lead = earlier.filter(|lead| lead.number.is_none()).unwrap_or(own);
                self.lead = Some(Lead { number: Some(number), ..lead });
                return;
            }
            // As in "1) e4".
            Kind::Close if self.current.as_ref().is_none_or(|game| game.depth == 0) => self.lead = earlier,
            Kind::Tag(tag) => self.begin_unless(own, |game| game.takes_tag(tag, token.gap)),
            Kind::Fen => self.begin_unless(own, |game| game.has_tags && !game.has_fen && game.moves == 0),
            Kind::Move(notation) if notation.shape != Shape::Pass => {
                let lead = earlier.unwrap_or(own);
                self.begin_unless(lead, |game| !game.ends_before(lead, notation));
            }
            // A game whose very first move is mistyped should be refused for that.
            Kind::Word if self.current.is_none() && word::resembles_move(token.text) => {
                self.current = earlier.filter(|lead| lead.number.is_some()).map(Candidate::new);
            }
            _ => {}
        }
        if let Some(game) = &mut self.current {
            game.number = earlier.and_then(|lead| lead.number).map(|number| number.value).or(game.number);
            game.add(token);
            if game.words > 0 && game.is_mention() {
                self.finish();
            }
        }
    }

    fn begin_unless(&mut self, lead: Lead, continues: impl FnOnce(&Candidate) -> bool) {
        if !self.current.as_ref().is_some_and(continues) {
            self.finish();
            self.current = Some(Candidate::new(lead));
        }
    }

    fn finish(&mut self) {
        let Some(game) = self.current.take() else { return };
        if game.is_certain() {
            self.games.push_back(game.range);
        } else if game.is_plausible()
            && self.best_doubtful.as_ref().is_none_or(|best| game.moves > best.moves)
        {
            self.best_doubtful = Some(game);
        }
    }
}

impl Lead {
    fn is_move_one(self) -> bool {
        self.number == Some(Number { value: 1, for_black: false })
    }
}

impl Candidate {
    fn new(lead: Lead) -> Candidate {
        Candidate {
            range: lead.start..lead.start,
            starts_line: lead.gap > Gap::Space,
            from_move_one: lead.is_move_one(),
            ..Candidate::default()
        }
    }

    fn add(&mut self, token: &Token) {
        self.range.end = token.end();
        match token.kind {
            Kind::Tag(tag) => {
                (self.has_tags, self.depth) = (true, 0);
                self.seen_tags |= bit(tag);
            }
            Kind::Fen => self.has_fen = true,
            Kind::Open if self.words == 0 => self.depth += 1,
            Kind::Close => self.depth = self.depth.saturating_sub(1),
            _ if self.depth > 0 => {}
            Kind::Result(_) => self.has_result = true,
            Kind::Move(_) => self.moves += 1,
            Kind::Word if word::resembles_move(token.text) && token.gap < Gap::Paragraph => self.moves += 1,
            Kind::Word => {
                self.runs_into_prose |= self.words == 0 && token.gap == Gap::Space;
                self.words += 1;
            }
            _ => {}
        }
    }

    /// Tags that come round again belong to the next game, even if this one had no moves.
    fn takes_tag(&self, tag: Tag, gap: Gap) -> bool {
        const EVENT: u16 = 1;
        let is_repeat = self.seen_tags & bit(tag) != 0;
        let starts_over = gap == Gap::Paragraph || bit(tag) == EVENT && self.seen_tags != EVENT;
        self.has_tags && self.moves == 0 && !(is_repeat && starts_over)
    }

    /// Whether this move opens another game, with no result or tag to say so.
    fn ends_before(&self, lead: Lead, notation: Notation) -> bool {
        let is_set_up = self.has_tags || self.has_fen;
        if self.depth > 0 || is_set_up && self.moves < 2 || self.number == Some(0) {
            return false;
        }
        if lead.is_move_one() {
            return self.words > 0 || lead.gap > Gap::Space && (self.moves >= 2 || !self.from_move_one);
        }
        let could_be_first = !notation.says_capture
            && notation.route().is_some_and(|route| matches!(route.to.rank(), Rank::Third | Rank::Fourth));
        let starts_list = lead.number.is_none() && lead.gap == Gap::Paragraph && could_be_first;
        starts_list && !is_set_up && (self.words > 0 || self.number.is_none() && self.moves >= 6)
    }

    /// A move or two named in the middle of a sentence.
    fn is_mention(&self) -> bool {
        let is_anchored = self.has_tags || self.has_fen || self.starts_line || self.from_move_one;
        !is_anchored && self.moves < 4
    }

    fn is_certain(&self) -> bool {
        let stands_apart = !self.runs_into_prose && self.moves >= 2;
        self.has_tags
            || self.has_fen && (self.starts_line || stands_apart)
            || stands_apart && (self.starts_line || self.has_result || self.from_move_one && self.moves >= 6)
            || self.has_result && self.from_move_one && self.words == 0
            || self.moves >= 10 && self.moves > self.words
    }

    fn is_plausible(&self) -> bool {
        self.has_fen
            || self.from_move_one && (self.moves >= 2 || self.starts_line)
            || self.starts_line && self.words == 0
            || self.moves >= 4 && self.moves > self.words
    }
}

fn bit(tag: Tag) -> u16 {
    tag.well_known().map_or(0, |index| 1 << index)
}
