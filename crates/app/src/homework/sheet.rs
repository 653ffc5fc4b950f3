//! A sheet of homework: the teacher's questions and, once there are any, a pupil's answers.

use kibitz_chess::{game::start::Start, timeline::Timeline};
use serde::{Deserialize, Serialize};
use shakmaty::{Position, uci::UciMove};

pub const MOST_POSITIONS: usize = 100;
pub const MOST_TRIES: usize = 10;
pub const MOST_PLIES: usize = 30;
/// Of a title or a name, and of a question or an answer in words.
pub const MOST_NAME_CHARS: usize = 80;
pub const MOST_TEXT_CHARS: usize = 1000;

/// It holds no solution and nothing of the games that its positions come from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub title: String,
    pub tasks: Vec<Task>,
    /// `None` on the way to the pupil.
    pub pupil: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub position: Start,
    pub question: String,
    pub answer: Answer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// Each is a line of moves for both sides. The last is the pupil's choice.
    pub tries: Vec<Vec<UciMove>>,
    pub words: String,
    /// While the position was in view.
    pub seconds: u32,
}

impl Answer {
    pub fn is_given(&self) -> bool {
        self.tries.iter().any(|line| !line.is_empty()) || !self.words.trim().is_empty()
    }

    /// The try that is being made.
    pub fn line(&self) -> &[UciMove] {
        self.tries.last().map_or(&[], Vec::as_slice)
    }

    pub fn play(&mut self, played: UciMove) {
        match self.tries.last_mut() {
            Some(line) => line.extend((line.len() < MOST_PLIES).then_some(played)),
            None => self.tries.push(vec![played]),
        }
    }

    pub fn take_back(&mut self) {
        self.tries.last_mut().map(Vec::pop);
    }

    pub fn may_try_again(&self) -> bool {
        !self.line().is_empty() && self.tries.len() < MOST_TRIES
    }

    /// The try that was made is kept, for the teacher to see.
    pub fn try_again(&mut self) {
        self.tries.extend(self.may_try_again().then(Vec::new));
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Vec<UciMove>> {
        self.tries.iter().filter(|line| !line.is_empty())
    }
}

fn fits(text: &str, most: usize) -> bool {
    text.chars().count() <= most
}

impl Task {
    fn is_sound(&self) -> bool {
        let Task { position, question, answer } = self;
        let is_legal = |line: &Vec<UciMove>| {
            line.len() <= MOST_PLIES && Timeline::play(position, line.iter().copied()).plies() == line.len()
        };
        let has_move = !position.position().legal_moves().is_empty();
        has_move
            && [question, &answer.words].iter().all(|text| fits(text, MOST_TEXT_CHARS))
            && answer.tries.len() <= MOST_TRIES
            && answer.tries.iter().all(is_legal)
    }
}

impl Sheet {
    /// Whether it is within the limits, and all its moves are legal.
    pub fn is_sound(&self) -> bool {
        let has_names = self.pupil.iter().chain([&self.title]).all(|name| fits(name, MOST_NAME_CHARS));
        has_names && self.tasks.len() <= MOST_POSITIONS && self.tasks.iter().all(Task::is_sound)
    }

    /// As the teacher set it.
    pub fn blank(&self) -> Sheet {
        let tasks = self.tasks.iter().map(|task| Task { answer: Answer::default(), ..task.clone() });
        Sheet { title: self.title.clone(), tasks: tasks.collect(), pupil: None }
    }

    pub fn answered(&self) -> usize {
        self.tasks.iter().filter(|task| task.answer.is_given()).count()
    }

    pub fn seconds(&self) -> u32 {
        self.tasks.iter().fold(0, |sum, task| sum.saturating_add(task.answer.seconds))
    }
}
