//! Turns a [`Script`] into a [`Line`] of legal moves, in one language.

use shakmaty::{Chess, Role};

use super::{
    Letters, MoveProblem, Warning, chars, comment,
    path::{self, Path, Rules},
    script::{Entry, Script, warn},
};
use crate::game::{Action, Line, Step};

pub struct Replay {
    pub letters: Letters,
    pub line: Line,
    /// What is wrong with the entry after the main line's last step.
    pub problem: Option<MoveProblem>,
    pub warnings: Vec<Warning>,
}

impl Replay {
    pub fn new(start: &Chess, main: &Script, letters: Letters) -> Replay {
        let mut warnings = Vec::new();
        let rules = Rules { letters, one_case: false, allows_pass: false };
        let (mut line, problem) = play(start, main, rules, &mut warnings);
        take_clocks(&mut line);
        Replay { letters, line, problem, warnings }
    }
}

fn play(
    start: &Chess,
    script: &Script,
    rules: Rules,
    warnings: &mut Vec<Warning>,
) -> (Line, Option<MoveProblem>) {
    let rules = Rules { one_case: rules.one_case || is_one_case(&script.entries), ..rules };
    let Path { actions, problem } = path::follow(start, &script.entries, rules);
    let has_side_lines = script.entries.iter().any(|entry| !entry.side_lines.is_empty());
    let mut position = has_side_lines.then(|| start.clone());
    let mut steps = Vec::with_capacity(actions.len());
    for (entry, action) in script.entries.iter().zip(actions) {
        if !rules.one_case && is_taken_as_piece(entry, action) {
            warn(warnings, Warning::TakenAsPiece { at: entry.at, text: chars::excerpt(entry.text) });
        }
        let mut step = Step { nags: entry.nags.clone(), comment: entry.comment.clone(), ..Step::new(action) };
        if let Some(before) = position {
            for side_line in &entry.side_lines {
                add_side_line(&mut step, &before, side_line, rules, warnings);
            }
            position = action.after(&before);
        }
        steps.push(step);
    }
    (Line { comment: script.comment.clone(), steps }, problem)
}

/// What cannot be played of a side line stays, as a comment.
fn add_side_line(
    step: &mut Step,
    before: &Chess,
    script: &Script,
    rules: Rules,
    warnings: &mut Vec<Warning>,
) {
    let (mut line, problem) = play(before, script, Rules { allows_pass: true, ..rules }, warnings);
    if let (Some(cause), Some(entry)) = (problem, script.entries.get(line.steps.len())) {
        warn(warnings, Warning::SideLineCut { at: entry.at, text: chars::excerpt(entry.text), cause });
        let Some(last) = line.steps.last_mut() else {
            return comment::append(&mut step.comment, script.source);
        };
        let unread = script.source.get(entry.offset..).unwrap_or_default();
        comment::append(&mut last.comment, unread.strip_suffix([')', ']']).unwrap_or(unread));
    }
    take_clocks(&mut line);
    step.variations.push(line);
}

/// Done last, since a command can be split over several comments.
fn take_clocks(line: &mut Line) {
    for step in &mut line.steps {
        step.clock = comment::take_clock(&mut step.comment);
    }
}

/// One slip of the shift key does not put every `bxc3` of a game in doubt.
fn is_one_case(entries: &[Entry]) -> bool {
    let routes = entries.iter().filter_map(|entry| entry.notation()?.route());
    let pieces = routes.filter(|route| route.certain_piece().is_some());
    pieces.clone().filter(|route| route.one_case).count() * 5 > pieces.count()
}

fn is_taken_as_piece(entry: &Entry, action: Action) -> bool {
    let route = entry.notation().and_then(|notation| notation.route());
    route.is_some_and(|route| route.piece_or_file && route.rank.is_none())
        && action.as_move().is_some_and(|played| played.role() != Role::Pawn)
}
