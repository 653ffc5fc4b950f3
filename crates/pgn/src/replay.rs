//! Turns a [`Script`] into a [`Line`] of legal moves, in one language.

use kibitz_chess::game::line::{Action, Line, Step};
use shakmaty::{Chess, Role};

use crate::{
    chars, comment,
    error::{MoveProblem, Warning},
    letters::Letters,
    path::{self, Path, Rules},
    script::{Entry, Script, warn},
};

pub struct Replay {
    pub letters: Letters,
    pub line: Line,
    /// What is wrong with the entry after the last step.
    pub problem: Option<MoveProblem>,
    /// Whether the problem is that the line goes on legally in more than one way.
    pub forks: bool,
    pub warnings: Vec<Warning>,
}

impl Replay {
    pub fn new(start: &Chess, main: &Script, letters: Letters) -> Replay {
        let mut replay = Replay::play(start, main, Rules { letters, one_case: false, allows_pass: false });
        take_clocks(&mut replay.line);
        replay
    }

    fn play(start: &Chess, script: &Script, rules: Rules) -> Replay {
        let rules = Rules { one_case: rules.one_case || is_one_case(&script.entries), ..rules };
        let Path { actions, problem, forks } = path::follow(start, &script.entries, rules);
        let has_side_lines = script.entries.iter().any(|entry| !entry.side_lines.is_empty());
        let mut position = has_side_lines.then(|| start.clone());
        let mut steps = Vec::with_capacity(actions.len());
        let mut warnings = Vec::new();
        for (entry, action) in script.entries.iter().zip(actions) {
            if !rules.one_case && is_taken_as_piece(entry, action) {
                warn(&mut warnings, Warning::TakenAsPiece { at: entry.at, text: chars::excerpt(entry.text) });
            }
            let mut step =
                Step { nags: entry.nags.clone(), comment: entry.comment.clone(), ..Step::new(action) };
            if let Some(before) = &position {
                for side_line in &entry.side_lines {
                    let replay = Replay::play(before, side_line, Rules { allows_pass: true, ..rules });
                    replay.attach(side_line, &mut step, &mut warnings);
                }
                position = action.after(before);
            }
            steps.push(step);
        }
        let line = Line { comment: script.comment.clone(), steps };
        Replay { letters: rules.letters, line, problem, forks, warnings }
    }

    /// Makes this a side line of `step`. What could not be played of it stays, as a comment.
    fn attach(mut self, script: &Script, step: &mut Step, warnings: &mut Vec<Warning>) {
        for warning in self.warnings {
            warn(warnings, warning);
        }
        if let (Some(cause), Some(entry)) = (self.problem, script.entries.get(self.line.steps.len())) {
            warn(warnings, Warning::SideLineCut { at: entry.at, text: chars::excerpt(entry.text), cause });
            let Some(last) = self.line.steps.last_mut() else {
                return comment::append(&mut step.comment, script.source);
            };
            let unread = script.source.get(entry.offset..).unwrap_or_default();
            comment::append(&mut last.comment, unread.strip_suffix([')', ']']).unwrap_or(unread));
        }
        take_clocks(&mut self.line);
        step.variations.push(self.line);
    }
}

/// Done last, since a command can be split over several comments.
fn take_clocks(line: &mut Line) {
    for step in &mut line.steps {
        step.clock = comment::take_clock(&mut step.comment);
    }
}

/// Whether the writer puts pieces and files in the same case, as in `nf3`. Over a fifth of the piece moves
/// must show it, so that one typo does not make every `bxc3` ambiguous.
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
