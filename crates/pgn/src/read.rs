//! Reads one game.

use kibitz_chess::game::{
    Game,
    start::Start,
    tags::{GameResult, Tags},
};

use crate::{
    chars,
    error::{GameError, Problem, Warning},
    header::Header,
    language::{self, Verdict},
    letters::Letters,
    lexer::Lexer,
    limits::{MAX_GAME_BYTES, MAX_TAG_CHARS},
    movetext, oversize,
    script::Movetext,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub game: Game,
    pub warnings: Vec<Warning>,
}

/// Reads one game, as [`split`](super::split) delimits it.
///
/// Without `letters` the language is worked out from the moves. With them it is settled, unless the game
/// uses a letter that they lack and another language has.
pub fn read_game(text: &str, letters: Option<Letters>) -> Result<Reading, GameError> {
    let refuse = |problem, tags| GameError { problem, tags, partial: None };
    if text.len() > MAX_GAME_BYTES {
        let start = &text[..text.floor_char_boundary(MAX_TAG_CHARS)];
        return Err(refuse(Problem::TooLarge, Header::read(&mut Lexer::new(start)).tags));
    }
    let outcome = read_any_size(text, letters);
    let (tags, game) = match &outcome {
        Ok(Reading { game, .. }) => (&game.tags, Some(game)),
        Err(error) => (&error.tags, error.partial.as_deref()),
    };
    oversize::check_tags(tags).map_err(|problem| refuse(problem, Tags::default()))?;
    game.map_or(Ok(()), oversize::check_notes).map_err(|problem| refuse(problem, tags.clone()))?;
    outcome
}

/// For what the app has stored, which may be older than the limits on tags and notes.
pub(super) fn read_any_size(text: &str, letters: Option<Letters>) -> Result<Reading, GameError> {
    let mut lexer = Lexer::new(text);
    let header = Header::read(&mut lexer);
    let start = match header.start() {
        Ok(start) => start,
        Err(problem) => return Err(GameError { problem, tags: header.tags, partial: None }),
    };
    let body = lexer.rest();
    let is_position = header.has_fen();
    let movetext = movetext::parse(lexer, &start, header.is_forfeit);
    let outcome = read_moves(movetext, header.tags, &start, is_position, letters);
    let tags = match &outcome {
        Ok(reading) if reading.warnings.is_empty() => return outcome,
        Ok(reading) => &reading.game.tags,
        Err(error) => &error.tags,
    };
    let rejoined = rejoin(body).and_then(|body| {
        let movetext = movetext::parse(Lexer::new(&body), &start, header.is_forfeit);
        read_moves(movetext, tags.clone(), &start, false, letters).ok()
    });
    rejoined.filter(|reading| reading.warnings.is_empty()).map_or(outcome, Ok)
}

/// Rejoins movetext that was hard-wrapped at a fixed column, even inside moves. Not done if it has `;` or
/// `%`, since such a comment needs its line end.
fn rejoin(body: &str) -> Option<String> {
    const NARROWEST: usize = 20;
    let lines =
        || body.trim_matches(chars::is_line_end).split(chars::is_line_end).filter(|line| !line.is_empty());
    let mut widths = lines().rev().skip(1).map(|line| line.chars().count());
    let width = widths.next().filter(|&width| width >= NARROWEST)?;
    (widths.all(|other| other == width) && !body.contains([';', '%'])).then(|| lines().collect())
}

fn read_moves(
    mut movetext: Movetext,
    mut tags: Tags,
    start: &Start,
    is_position: bool,
    letters: Option<Letters>,
) -> Result<Reading, GameError> {
    let conflict = settle_result(&mut tags, movetext.result);
    let verdict = language::decide(start.position(), &movetext.main, letters);
    let is_empty = movetext.main.entries.is_empty() && !is_position;
    let problem = first_problem(&movetext, &verdict).or(is_empty.then_some(Problem::NoMoves));
    let mut line = verdict.replay.line;
    if let Some(problem) = problem {
        line.steps.truncate(problem.ply().map_or(usize::MAX, |ply| ply - 1));
        let has_moves = !line.steps.is_empty();
        let partial = has_moves.then(|| Box::new(Game::from_legal_line(tags.clone(), start.clone(), line)));
        return Err(GameError { problem, tags, partial });
    }
    let misnumbered = movetext.misnumbering.map(|(at, written)| Warning::Misnumbered { at, written });
    movetext.warnings.extend(misnumbered.into_iter().chain(verdict.replay.warnings).chain(conflict));
    Ok(Reading { game: Game::from_legal_line(tags, start.clone(), line), warnings: movetext.warnings })
}

fn settle_result(tags: &mut Tags, moves: GameResult) -> Option<Warning> {
    let tag = tags.result();
    if moves == GameResult::Unknown || moves == tag {
        None
    } else if tag == GameResult::Unknown {
        tags.set("Result", moves.to_string());
        None
    } else {
        Some(Warning::ResultsDiffer { tag, moves })
    }
}

/// The earliest cause, since a gap in the moves makes later ones look illegal.
fn first_problem(movetext: &Movetext, verdict: &Verdict) -> Option<Problem> {
    let unread = movetext.main.entries.get(verdict.replay.line.steps.len());
    let skip = movetext.misnumbering.filter(|(at, written)| *written > at.number).map(|(at, _)| at);
    // A comment closed by a nested comment's `}` has swallowed moves if the next number or move does not fit.
    let stumble = [skip, unread.map(|entry| entry.at)].into_iter().flatten().min_by_key(|at| at.ply);
    let swallowed = movetext.warnings.iter().find_map(|warning| match *warning {
        Warning::UnclosedComment { at } if stumble?.ply.checked_sub(at.ply)? <= 1 => Some(at),
        _ => None,
    });
    if let Some(at) = swallowed {
        return Some(Problem::UnclosedComment { at });
    }
    if let Some(at) = skip.filter(|_| skip == stumble && verdict.replay.problem.is_some()) {
        return Some(Problem::MissingMoves { at });
    }
    let Some(entry) = unread else { return movetext.problem.clone() };
    let (at, text) = (entry.at, chars::excerpt(entry.text));
    Some(match verdict.replay.problem.clone() {
        Some(cause) => Problem::BadMove { at, text, cause },
        None => Problem::AmbiguousLetters { at, text, candidates: verdict.candidates.clone() },
    })
}
