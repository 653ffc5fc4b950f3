//! Builds the [`Script`] from tokens, and notices where text may have hidden moves.

use kibitz_chess::game::start::Start;

use crate::{
    chars,
    comment::{self, Ending},
    error::{MoveProblem, Place, Problem, Warning},
    lexer::{Gap, Kind, Lexer, Token},
    limits::{MAX_MOVES, MAX_NESTING, MAX_PLIES},
    notation::{Notation, Shape},
    prose::{self, Prose},
    script::{Movetext, Script, warn},
    word::{self, Number},
};

/// `is_forfeit` tells that the `Result` tag is `0-0`.
pub fn parse<'a>(lexer: Lexer<'a>, start: &Start, is_forfeit: bool) -> Movetext<'a> {
    let mut lines = lexer.rest().split(chars::is_line_end).skip(1).map(str::trim_start);
    let mut parser = Parser {
        is_quoted: lines.find(|line| !line.is_empty()).is_some_and(|line| line.starts_with('>')),
        lexer,
        at: Place::first(start.position()),
        numbers_freely: !start.is_standard(),
        is_forfeit,
        numbers_whites_moves: false,
        drift: 0,
        moves: 0,
        movetext: Movetext::default(),
    };
    let mut main = Script::default();
    let problem = parser.main_line(&mut main).err();
    Movetext { main, problem, ..parser.movetext }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    is_quoted: bool,
    /// The next move of the main line.
    at: Place,
    /// A set-up position's moves may start at any number, whatever its FEN says.
    numbers_freely: bool,
    is_forfeit: bool,
    numbers_whites_moves: bool,
    /// How far the written numbers have run ahead of the moves.
    drift: i64,
    moves: usize,
    movetext: Movetext<'a>,
}

impl<'a> Parser<'a> {
    fn main_line(&mut self, main: &mut Script<'a>) -> Result<(), Problem> {
        let mut number = None;
        while let Some(token) = self.lexer.next() {
            let notation = match token.kind {
                Kind::Move(_) if number.is_none() && self.is_nil_result(&token) => {
                    self.closing_remarks(main);
                    break;
                }
                Kind::Move(notation) if !self.starts_signature(&token, notation) => Ok(notation),
                Kind::Word if token.gap < Gap::Paragraph && word::resembles_move(token.text) => {
                    Err(MoveProblem::Unreadable)
                }
                Kind::Word | Kind::Move(_) => {
                    self.prose(
                        main,
                        &token,
                        number.take().is_some_and(|number: Number| number.fits(self.at)),
                    );
                    continue;
                }
                Kind::Number(written) => {
                    number = Some(written);
                    continue;
                }
                Kind::Result(result) => {
                    self.movetext.result = result;
                    self.closing_remarks(main);
                    break;
                }
                Kind::Tag(_) | Kind::Fen => break,
                _ => {
                    self.annotation(main, &token, 0)?;
                    continue;
                }
            };
            if main.entries.len() == MAX_PLIES {
                return Err(Problem::TooLong);
            }
            if self.at.side.is_white() {
                self.numbers_whites_moves = number.is_some();
            }
            if let Some(number) = number.take() {
                self.numbers_freely |= number.value == 0 && main.entries.is_empty();
                self.follow_number(number);
            }
            self.count_move()?;
            main.push(self.at, token.text, notation, token.start);
            self.at = self.at.next();
        }
        Ok(())
    }

    /// A last `0-0` is a result if the tag says so, or if White's castling would have had its number.
    fn is_nil_result(&self, token: &Token) -> bool {
        let goes_on = |next: Token| {
            matches!(next.kind, Kind::Move(_) | Kind::Number(_) | Kind::Result(_) | Kind::Open | Kind::Nag(_))
        };
        word::is_nil_result(token.text)
            && (self.is_forfeit || self.at.side.is_white() && self.numbers_whites_moves)
            && !self.lexer.clone().find(|next| !matches!(next.kind, Kind::Comment(..))).is_some_and(goes_on)
    }

    /// An e-mail's `--` on a line of its own is no null move.
    fn starts_signature(&self, token: &Token, notation: Notation) -> bool {
        notation.shape == Shape::Pass
            && token.gap > Gap::Space
            && self.lexer.rest().trim_start_matches(chars::is_inline_space).starts_with(chars::is_line_end)
    }

    fn follow_number(&mut self, number: Number) {
        let drift = i64::from(number.value) - i64::from(self.at.number);
        if !std::mem::take(&mut self.numbers_freely) && drift != 0 {
            self.drift += drift;
            // Numbers that come back into step were only mistyped.
            let first = self.movetext.misnumbering.unwrap_or((self.at, number.value));
            self.movetext.misnumbering = (self.drift != 0).then_some(first);
        }
        self.at.number = number.value;
    }

    fn count_move(&mut self) -> Result<(), Problem> {
        self.moves += 1;
        if self.moves > MAX_MOVES { Err(Problem::TooManyMoves) } else { Ok(()) }
    }

    fn prose(&mut self, main: &mut Script<'a>, first: &Token<'a>, is_numbered: bool) {
        let prose = Prose::read(&mut self.lexer, first, self.at);
        if prose.hides_moves {
            return main.push(self.at, first.text, Err(MoveProblem::Unreadable), first.start);
        }
        let is_closing_remark = first.gap == Gap::Space && !prose.text.contains(chars::is_line_end);
        if prose.game_resumes || is_closing_remark {
            self.append(main, prose.text);
        }
        if is_numbered || prose.names_moves || prose.game_resumes && !main.entries.is_empty() {
            self.warn_of_stray(prose.text);
        }
    }

    fn warn_of_stray(&mut self, text: &str) {
        warn(&mut self.movetext.warnings, Warning::StrayText { at: self.at, text: chars::excerpt(text) });
    }

    fn closing_remarks(&mut self, main: &mut Script<'a>) {
        while let Some(Token { kind: Kind::Comment(body, _), gap: Gap::Space | Gap::Line, .. }) =
            self.lexer.next()
        {
            self.append(main, body);
        }
    }

    fn append(&self, line: &mut Script, text: &str) {
        let append = if self.is_quoted { comment::append_quoted } else { comment::append };
        append(line.last_comment(), text);
    }

    /// Adds a glyph, a comment or a side line to the latest move of `line`.
    fn annotation(&mut self, line: &mut Script<'a>, token: &Token<'a>, depth: usize) -> Result<(), Problem> {
        match token.kind {
            Kind::Nag(nag) => line.annotate(nag),
            Kind::Comment(body, ending) => {
                self.check_ending(body, ending)?;
                // Some people part their moves with semicolons, which PGN takes for comments.
                if depth == 0 && token.text.starts_with(';') && prose::resumes_game(Lexer::new(body), self.at)
                {
                    self.warn_of_stray(body);
                }
                self.append(line, body);
            }
            Kind::Open => {
                let at = line.entries.last().map_or(self.at, |entry| entry.at);
                let side_line = self.side_line(token, at, depth + 1)?;
                match line.entries.last_mut() {
                    Some(entry) if !side_line.entries.is_empty() => entry.side_lines.push(side_line),
                    _ => self.append(line, side_line.as_remark(depth)),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn check_ending(&mut self, body: &str, ending: Ending) -> Result<(), Problem> {
        if ending == Ending::Closed {
            return Ok(());
        }
        let holds_moves =
            body.split('{').flat_map(Lexer::new).any(|token| matches!(token.kind, Kind::Move(_)));
        if ending == Ending::Missing && holds_moves {
            return Err(Problem::UnclosedComment { at: self.at });
        }
        if ending == Ending::Missing || holds_moves {
            warn(&mut self.movetext.warnings, Warning::UnclosedComment { at: self.at });
        }
        Ok(())
    }

    fn side_line(&mut self, open: &Token, mut at: Place, depth: usize) -> Result<Script<'a>, Problem> {
        if depth > MAX_NESTING {
            return Err(Problem::TooDeep);
        }
        let mut line = Script::default();
        let mut number = None;
        let mut is_closed = false;
        while let Some(token) = self.lexer.next() {
            let mut notation = match token.kind {
                Kind::Move(notation) => Ok(notation),
                Kind::Word if word::resembles_move(token.text) => Err(MoveProblem::Unreadable),
                Kind::Number(written) => {
                    number = Some((written, token.start));
                    continue;
                }
                Kind::Close => {
                    is_closed = true;
                    break;
                }
                Kind::Tag(_) => break,
                Kind::Word | Kind::Result(_) | Kind::Fen => {
                    let start = number.take().map_or(token.start, |(_, start)| start);
                    self.append(&mut line, self.lexer.between(start, token.end()));
                    continue;
                }
                _ => {
                    self.annotation(&mut line, &token, depth)?;
                    continue;
                }
            };
            if number.is_some_and(|(written, _)| !written.fits(at)) {
                notation = notation.and(Err(MoveProblem::OutOfTurn));
            }
            self.count_move()?;
            let start = number.take().map_or(token.start, |(_, start)| start);
            line.push(at, token.text, notation, start - open.start);
            at = at.next();
        }
        if !is_closed && !line.entries.is_empty() {
            return Err(Problem::UnclosedSideLine { at: self.at });
        }
        line.source = self.lexer.between(open.start, self.lexer.offset());
        Ok(line)
    }
}
