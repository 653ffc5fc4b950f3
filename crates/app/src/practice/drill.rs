//! One puzzle, from the first look to the last move of its answer.

use kibitz_chess::timeline::Timeline;
use kibitz_coach::{
    attempt::Attempt,
    demonstration::Demonstration,
    fact::{Comment, Fact},
    graded_move::GradedMove,
};
use kibitz_review::{
    grading::grade::Verdict,
    live::{Request, View},
    standard,
};
use shakmaty::{Chess, Move, Position, uci::UciMove};

use super::{exercise::Exercise, kind::Kind};
use crate::practice::{card::Recall, puzzle::Puzzle};

/// The longest solution. Without a limit, moves that are as good as the engine's but slower could go on for ever.
const MOST_PLIES: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The user has seen the game's move.
    Retry,
    /// One move, before seeing the game's.
    Guess,
    /// A position that the user chose, in which nothing went wrong.
    Find,
    /// A puzzle from no game of the user's. Where it has a move of its own, that is the one that tempts.
    Solve(Kind),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Thinking,
    Judging(Move),
    /// With what is wrong with it, and the line that shows that.
    Wrong(Move, Comment, Demonstration),
    /// The move was right, and the opponent is about to reply.
    Replying,
    Right,
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Idea,
    Piece(Move),
    Move(Move),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    exercise: Exercise,
    task: Task,
    /// From the puzzle's position. It follows the user into any line that is as good.
    solution: Vec<UciMove>,
    /// How many of its moves are on the board.
    made: usize,
    step: Step,
    /// The verdict on the move that is being judged, until the coach has spoken.
    tried: Option<Verdict>,
    /// For the move that is now to be found.
    hints: usize,
    was_hinted: bool,
    recall: Option<Recall>,
}

impl Drill {
    /// `hints` have already been given.
    pub fn new(exercise: Exercise, task: Task, hints: usize) -> Drill {
        let mut solution = exercise.solution.clone();
        solution.truncate(task.most_plies());
        Drill {
            exercise,
            tried: None,
            task,
            solution,
            made: 0,
            step: Step::Thinking,
            hints,
            was_hinted: hints > 0,
            recall: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.exercise.puzzle
    }

    /// On the game's move.
    pub fn comment(&self) -> &Comment {
        &self.exercise.comment
    }

    pub fn task(&self) -> Task {
        self.task
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn made(&self) -> &[UciMove] {
        &self.solution[..self.made]
    }

    /// The first outcome, which no later try changes.
    pub fn recall(&self) -> Option<Recall> {
        self.recall
    }

    pub fn hints(&self) -> usize {
        self.hints
    }

    pub fn is_over(&self) -> bool {
        matches!(self.step, Step::Right | Step::Shown)
    }

    /// The puzzle as it stands after the moves made.
    pub fn current(&self) -> Puzzle {
        Puzzle { moves: [&self.puzzle().moves[..], self.made()].concat(), ..self.puzzle().clone() }
    }

    fn timeline(&self) -> Timeline {
        Timeline::play(&self.puzzle().start, self.puzzle().moves.iter().chain(self.made()).copied())
    }

    /// The position after the moves made, and the move that led to it.
    pub fn scene(&self) -> (Chess, Option<Move>) {
        let timeline = self.timeline();
        (timeline.position(timeline.end()).clone(), timeline.moves().last().copied())
    }

    fn expected(&self) -> Option<Move> {
        self.solution.get(self.made)?.to_move(&self.scene().0).ok()
    }

    pub fn hint(&self) -> Option<Hint> {
        match self.hints {
            _ if self.step != Step::Thinking => None,
            0 => None,
            1 => Some(Hint::Idea),
            2 => self.expected().map(Hint::Piece),
            _ => self.expected().map(Hint::Move),
        }
    }

    /// The idea is that of the whole answer, so after its first move hints start with the piece.
    pub fn ask_hint(&mut self) {
        if self.step == Step::Thinking {
            self.hints = (self.hints + 1).clamp(1 + usize::from(self.made > 0), 3);
            self.was_hinted = true;
        }
    }

    /// The capture that the puzzle asks about, if it does.
    pub fn capture(&self) -> Option<Move> {
        let line = Some(&self.puzzle().verdict.played).filter(|_| self.task == Task::Solve(Kind::Capture))?;
        line.first_move(&self.puzzle().position())
    }

    pub fn is_capture_safe(&self) -> bool {
        self.puzzle().verdict.played_best
    }

    /// Answers whether that capture is safe. There is no second try.
    pub fn decide(&mut self, is_safe: bool) {
        if self.capture().is_some() && !self.is_over() {
            let is_right = is_safe == self.is_capture_safe();
            self.recall = Some(if is_right { self.success() } else { Recall::Failed });
            self.step = if is_right { Step::Right } else { Step::Shown };
        }
    }

    fn success(&self) -> Recall {
        if self.was_hinted { Recall::Hinted } else { Recall::Solved }
    }

    /// A move made after a wrong one is the next try. Where a capture is in question, only that can be played.
    pub fn try_move(&mut self, played: Move) {
        if let Some(capture) = self.capture() {
            if played == capture {
                self.decide(true);
            }
            return;
        }
        let Ok(after) = self.scene().0.play(played) else { return };
        let in_game = self.puzzle().verdict.clone();
        match self.step {
            Step::Thinking | Step::Wrong(..) if self.expected() == Some(played) => self.advance(),
            Step::Thinking | Step::Wrong(..) if after.is_checkmate() => {
                self.follow(&[UciMove::from_chess960(played)])
            }
            Step::Thinking | Step::Wrong(..) => {
                self.tried =
                    Some(in_game).filter(|in_game| self.made == 0 && in_game.played.starts_with(played));
                self.step = Step::Judging(played);
            }
            _ => {}
        }
    }

    /// What to search. The position itself is searched while the user thinks, which halves the wait for a verdict.
    pub fn request(&self) -> Option<Request> {
        let Puzzle { start, mut moves, .. } = self.current();
        let tried = match self.step {
            Step::Judging(played) if self.tried.is_none() => Some(UciMove::from_chess960(played)),
            Step::Judging(_) => None,
            _ if self.capture().is_some() => return None,
            Step::Thinking | Step::Wrong(..) => None,
            _ => return None,
        };
        moves.extend(tried);
        Some(Request { start, moves, depth: Some(standard::DEPTH), judge: tried.is_some() })
    }

    /// Takes what the engine says of [`Drill::request`].
    pub fn hear(&mut self, view: &View) {
        if let (Step::Judging(played), Some(verdict), false) = (&self.step, &view.verdict, view.searching)
            && verdict.played.starts_with(*played)
        {
            self.tried.get_or_insert_with(|| verdict.clone());
        }
    }

    /// The try that the coach is to judge, once the engine has graded it.
    pub fn question(&self) -> Option<GradedMove> {
        let verdict = self.tried.clone().filter(|_| matches!(self.step, Step::Judging(_)))?;
        Some(GradedMove { verdict, ..self.current().graded() })
    }

    /// Takes what the coach says of [`Drill::question`], unless the user has moved on.
    pub fn judge(&mut self, question: &GradedMove, attempt: Attempt) {
        let (Step::Judging(played), true) = (&self.step, self.question().as_ref() == Some(question)) else {
            return;
        };
        match attempt {
            Attempt::Refuted(comment) => {
                self.recall.get_or_insert(Recall::Failed);
                let line = comment.refutation(&question.verdict);
                self.step = Step::Wrong(*played, comment, line);
            }
            Attempt::Sound(line) if self.made + 1 < self.solution.len() => self.follow(&line),
            Attempt::Sound(_) => self.follow(&[UciMove::from_chess960(*played)]),
        }
    }

    /// `line` starts with the move that was tried.
    fn follow(&mut self, line: &[UciMove]) {
        self.solution.splice(self.made.., line.iter().copied());
        self.solution.truncate(self.task.most_plies());
        self.advance();
    }

    fn advance(&mut self) {
        (self.made, self.hints) = (self.solution.len().min(self.made + 1), 0);
        self.step = if self.made < self.solution.len() { Step::Replying } else { Step::Right };
        if self.step == Step::Right {
            self.recall.get_or_insert(self.success());
        }
    }

    pub fn reply(&mut self) {
        if self.step == Step::Replying {
            self.made += 1;
            self.step = Step::Thinking;
        }
    }

    pub fn try_again(&mut self) {
        if matches!(self.step, Step::Wrong(..) | Step::Judging(_)) {
            self.step = Step::Thinking;
        }
    }

    pub fn give_up(&mut self) {
        self.reply();
        if !self.is_over() {
            self.recall.get_or_insert(Recall::Failed);
            self.step = Step::Shown;
        }
    }

    /// The line to play out from the position after the moves made: a wrong move's refutation, or the answer.
    pub fn demonstration(&self) -> Option<Demonstration> {
        match &self.step {
            Step::Wrong(_, _, line) => Some(line.clone()),
            Step::Right | Step::Shown if self.capture().is_some() => {
                Some(self.comment().refutation(&self.puzzle().verdict))
            }
            // A solution stops where several moves will do, which may be before its point is on the board.
            Step::Right if matches!(self.task, Task::Solve(_)) => {
                let mut lines = self.comment().facts.iter().filter_map(Fact::combination);
                let rest = lines
                    .find_map(|found| found.line.strip_prefix(self.made()))
                    .filter(|rest| rest.len() > 1)?;
                Some(self.continuation(rest))
            }
            Step::Shown if self.made == 0 && !matches!(self.task, Task::Solve(_)) => {
                Some(self.comment().solution(&self.puzzle().verdict))
            }
            Step::Shown => Some(self.continuation(&self.solution[self.made..])),
            _ => None,
        }
    }

    fn continuation(&self, moves: &[UciMove]) -> Demonstration {
        Demonstration {
            moves: moves.to_vec(),
            score: self.puzzle().verdict.best.score,
            key: 0,
            squares: Vec::new(),
        }
    }
}

impl Task {
    /// Odd, so that the user has the last move.
    fn most_plies(self) -> usize {
        if self == Task::Guess { 1 } else { MOST_PLIES }
    }
}
