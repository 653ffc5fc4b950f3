use kibitz_chess::{
    game::start::Start,
    heading::Heading,
    ply::Ply,
    score::Score,
    timeline::{Timeline, position_key},
};
use kibitz_coach::{fact::Comment, theme::Theme};
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::{class::Class, grade::Evidence, phase::Phases},
};
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use crate::{
    insights::topic::Topic,
    practice::{answers::position_id, exercise::Exercise, kind::Kind, puzzle::Puzzle},
};

/// The position to solve, after the opponent's move.
pub const AT: Ply = Ply(1);

/// A puzzle with the engine's lines, from which the coach explains it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub kind: Kind,
    /// Before the opponent's `last` move.
    pub start: Start,
    pub last: UciMove,
    pub best: EngineLine,
    /// The error that tempts, in a puzzle that has one, and otherwise the next best line.
    pub other: Option<EngineLine>,
    /// So much of `best` is the solution.
    pub plies: usize,
    /// Whether `other` starts with that error.
    pub tempts: bool,
}

impl Problem {
    /// The opponent's move, and then the solution.
    pub fn timeline(&self) -> Timeline {
        Timeline::play(
            &self.start,
            [self.last].iter().chain(self.best.moves.iter().take(self.plies)).copied(),
        )
    }

    /// It is the same for one position wherever the puzzle came from.
    pub fn id(&self) -> u64 {
        position_key(self.timeline().position(AT))
    }

    /// `None` if its moves are not legal.
    pub fn exercise(&self) -> Option<Exercise> {
        let own = self.other.as_ref().filter(|_| self.tempts).unwrap_or(&self.best);
        let timeline = Timeline::play(&self.start, [self.last, *own.moves.first()?]);
        let lines = Vec::from_iter([&self.best].into_iter().chain(&self.other).cloned());
        let after = timeline.ending(AT + 1).map_or(own.score, Score::Finished);
        let reply = EngineLine { score: own.score, moves: own.moves[1..].to_vec() };
        let evidence = Evidence {
            timeline: &timeline,
            ply: AT,
            lines: &lines,
            after,
            reply: Some(&reply),
            accepted: None,
            earlier: None,
            opponent_loss: None,
        };
        let mut verdict = evidence.verdict()?;
        // Every solution is an only move, so praise for that would crowd out what it wins.
        verdict.class = verdict.class.max(Class::Best);
        let puzzle = Puzzle {
            game: position_id(self.start.clone()),
            heading: Heading::default(),
            start: self.start.clone(),
            moves: vec![self.last],
            verdict,
        };
        let solution = self.best.moves.get(..self.plies)?.to_vec();
        Some(Exercise { comment: puzzle.graded().comment(), puzzle, solution })
    }

    /// What it practises: the tactics that its `comment` names, its habit and its phase.
    pub fn topics(&self, comment: &Comment) -> Vec<Topic> {
        let habits = match self.kind {
            Kind::Win | Kind::Mate | Kind::Draw => vec![Topic::MissedTactic],
            Kind::Defend => vec![Topic::theme(Theme::IgnoredThreat), Topic::Rushed],
            Kind::KeepWin => vec![Topic::WhileWinning],
            // A tactic's name would give the answer away.
            Kind::Capture => return vec![Topic::UnsafeCapture, Topic::Rushed],
        };
        let is_named = |theme: &Theme| theme.is_tactic() && *theme != Theme::IgnoredThreat;
        let at_once = (self.kind == Kind::Mate && self.plies == 1).then_some(Theme::MateIn1);
        let themes = comment.themes().into_iter().filter(is_named).chain(at_once).map(Topic::theme);
        let phase = Phases::of(self.timeline().positions()).at(AT);
        themes
            .chain(habits)
            .chain((self.plies == 1).then_some(Topic::TimeTrouble))
            .chain([Topic::Phase(phase)])
            .collect()
    }
}
