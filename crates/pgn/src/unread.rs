//! The moves of a scoresheet that cannot be played yet. They stay with the game, in a tag, until they can.

use kibitz_chess::game::{Game, line::Step, start::Start};
use shakmaty::{Chess, Position, Role};

use crate::{
    comment,
    error::{MoveProblem, Problem},
    header::Header,
    language,
    letters::Letters,
    lexer::{Kind, Lexer, Token},
    limits::MAX_PLIES,
    movetext,
    notation::{self, Notation},
    read::read_game,
    replay::Replay,
    resolve::read_move,
};

/// Moves in English letters, without numbers, each with what was written after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unread(pub(super) Vec<Written>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Written {
    pub text: String,
    /// Its glyphs, comments and side lines.
    pub notes: String,
}

fn in_english(token: &Token, notation: Notation, letters: Letters) -> String {
    let english = |symbol: char| letters.role(symbol).map(Role::upper_char);
    let Some(route) = notation.route().filter(|_| letters != Letters::English) else {
        return token.text.to_owned();
    };
    let mut text = token.text.to_owned();
    if let Some(piece) = route.certain_piece().and_then(english) {
        let skipped = if letters == Letters::Russian && piece == 'K' && !text.starts_with(['♔', '♚']) {
            2
        } else {
            1
        };
        text = [piece].into_iter().chain(text.chars().skip(skipped)).collect();
    }
    if let Some((symbol, piece)) = route.promotion.and_then(|symbol| Some((symbol, english(symbol)?)))
        && let Some((before, after)) = text.rsplit_once(symbol)
    {
        text = format!("{before}{piece}{after}");
    }
    text
}

impl Unread {
    pub const TAG: &str = "UnreadMoves";

    pub fn of(game: &Game) -> Unread {
        Unread::read(game.tags.get(Unread::TAG).unwrap_or_default(), Letters::English)
    }

    pub(super) fn read(text: &str, letters: Letters) -> Unread {
        let (mut all, mut depth, mut is_prose) = (Vec::<Written>::new(), 0_usize, false);
        let mut tokens = Lexer::new(text).peekable();
        while let Some(token) = tokens.next() {
            let word = match token.kind {
                Kind::Number(_) => None,
                Kind::Result(_) | Kind::Tag(_) | Kind::Fen if depth == 0 => break,
                Kind::Move(notation) => {
                    // The lexer passes over a sign that is spelt out, as in "Qh4 mate".
                    let sign = notation::spelt_sign(&text[token.end()..]).filter(|_| !notation.says_check);
                    Some(in_english(&token, notation, letters) + sign.unwrap_or_default())
                }
                Kind::Comment(body, _) => Some(format!("{{{}}}", comment::as_comment(body))),
                Kind::Open => Some("(".to_owned()),
                Kind::Close if depth == 0 => None,
                Kind::Close => Some(")".to_owned()),
                _ => Some(token.text.replace(['{', '}'], "")),
            };
            // A lone word stands for a move that nobody could make out, and several are a remark.
            let was_prose = std::mem::replace(&mut is_prose, token.kind == Kind::Word);
            let is_remark = is_prose
                && !super::word::resembles_move(token.text)
                && (was_prose || tokens.peek().is_some_and(|next| next.kind == Kind::Word));
            let is_move = depth == 0 && (matches!(token.kind, Kind::Move(_)) || is_prose && !is_remark);
            depth = (depth + usize::from(token.kind == Kind::Open))
                .saturating_sub(usize::from(token.kind == Kind::Close));
            match (word.filter(|word| !word.is_empty()), all.last_mut()) {
                (Some(word), Some(last)) if !is_move => {
                    last.notes += &if is_remark { format!(" {{{word}}}") } else { format!(" {word}") }
                }
                (Some(text), _) => all.push(Written { text, notes: String::new() }),
                (None, _) => {}
            }
        }
        all.last_mut().into_iter().for_each(|last| last.notes += &" )".repeat(depth));
        Unread(all)
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|written| written.text.as_str())
    }

    /// The first move, and why it cannot be played in `position`.
    pub fn problem(&self, position: &Chess) -> Option<(&str, MoveProblem)> {
        let first = self.moves().next()?;
        Some((first, read_move(position, first, Letters::English).err()?))
    }

    fn text(moves: &[Written]) -> String {
        Vec::from_iter(moves.iter().map(|Written { text, notes }| format!("{text}{notes}"))).join(" ")
    }

    /// The game's first `kept` moves, then as many of these as are legal, with the rest in its tag.
    pub(super) fn follow(mut self, game: &Game, kept: usize) -> Game {
        let (mut line, mut tags) = (game.line().clone(), game.tags.clone());
        line.steps.truncate(kept);
        let mut position = game.positions().swap_remove(line.steps.len());
        let (start, room) = (Start::from(position.clone()), MAX_PLIES - line.steps.len().min(MAX_PLIES));
        let play = |text: &str| {
            read_move(&position, text, Letters::English).map(|played| position.play_unchecked(played)).ok()
        };
        let legal = self.moves().take(room).map_while(play).count();
        let steps: Vec<Step> = {
            let text = Unread::text(&self.0[..legal]);
            Replay::new(
                start.position(),
                &movetext::parse(Lexer::new(&text), &start, false).main,
                Letters::English,
            )
            .line
            .steps
        };
        self.0.drain(..steps.len().min(legal));
        line.steps.extend(steps);
        match Unread::text(&self.0) {
            text if text.is_empty() => drop(tags.remove(Unread::TAG)),
            text => tags.set(Unread::TAG, text),
        }
        Game::from_legal_line(tags, game.start().clone(), line)
    }
}

/// A game that [`read_game`] refuses for one of its moves, up to that move, with the rest as its [`Unread`] moves.
pub fn read_as_far_as_legal(text: &str, letters: Option<Letters>) -> Option<Game> {
    let refused = read_game(text, letters).err()?;
    let ply = refused
        .problem
        .ply()
        .filter(|_| matches!(refused.problem, Problem::BadMove { .. } | Problem::MissingMoves { .. }))?;
    let mut lexer = Lexer::new(text);
    let start = Header::read(&mut lexer).start().ok()?;
    let main = movetext::parse(lexer, &start, false).main;
    let letters = language::decide(start.position(), &main, letters).replay.letters;
    let unread = Unread::read(text.get(main.entries.get(ply - 1)?.offset..)?, letters);
    let game = refused.partial.map_or_else(|| Game::new(refused.tags, start), |game| *game);
    Some(unread.follow(&game, game.plies()))
}
