//! A game as its players and annotators left it: tags, a legal start, and legal moves.

pub mod clock;
pub mod line;
pub mod start;
pub mod tags;
pub mod time_control;

use shakmaty::{Chess, Move, Position};

use crate::ply::{ByPly, Ply};
use line::Line;
use start::Start;
use tags::Tags;

/// Every move is legal where it stands, and only side lines hold a pass.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// `FEN`, `SetUp` and `Variant` are never among these: [`Game::start`] says the same.
    pub tags: Tags,
    start: Start,
    line: Line,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(tags: Tags, start: Start) -> Game {
        Game { tags, start, line: Line::default() }
    }

    /// For code that has itself checked each move of `line`.
    pub fn from_legal_line(tags: Tags, start: Start, line: Line) -> Game {
        Game { tags, start, line }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// For code that leaves every move as it is.
    pub fn line_mut(&mut self) -> &mut Line {
        &mut self.line
    }

    /// With each comment of the main line rewritten. `rewrite` gets its move's ply, or `None` before the first.
    pub fn with_comments(&self, rewrite: impl Fn(Option<Ply>, &str) -> String) -> Game {
        let mut game = self.clone();
        game.line.comment = rewrite(None, &self.line.comment);
        for (ply, step) in game.line.steps.iter_mut().by_ply() {
            step.comment = rewrite(Some(ply), &step.comment);
        }
        game
    }

    /// Whether it holds nothing but a date, as a new scoresheet does.
    pub fn is_blank(&self) -> bool {
        let says_nothing = |(name, value): (&str, &str)| name == "Date" || (name, value) == ("Result", "*");
        self.line == Line::default() && self.start.is_standard() && self.tags.iter().all(says_nothing)
    }

    pub fn plies(&self) -> usize {
        self.line.steps.len()
    }

    /// The moves that were played, without side lines.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.line.steps.iter().filter_map(|step| step.action.as_move())
    }

    /// The last position.
    pub fn end(&self) -> Ply {
        Ply(self.plies())
    }

    /// Those at which a move is played, which is all but the last.
    pub fn move_plies(&self) -> impl DoubleEndedIterator<Item = Ply> + ExactSizeIterator + Clone + use<> {
        Ply::START.until(self.end())
    }

    pub fn position_plies(&self) -> impl DoubleEndedIterator<Item = Ply> + ExactSizeIterator + Clone + use<> {
        Ply::START.until(self.end() + 1)
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> Vec<Chess> {
        let mut position = self.start.position().clone();
        let mut positions = vec![position.clone()];
        for played in self.moves() {
            position.play_unchecked(played);
            positions.push(position.clone());
        }
        positions
    }

    /// Side lines included.
    pub fn move_count(&self) -> usize {
        self.lines().map(|line| line.steps.len()).sum()
    }

    pub fn comments(&self) -> impl Iterator<Item = &String> {
        self.lines()
            .flat_map(|line| [&line.comment].into_iter().chain(line.steps.iter().map(|step| &step.comment)))
            .filter(|comment| !comment.is_empty())
    }

    /// The main line and every side line.
    fn lines(&self) -> impl Iterator<Item = &Line> {
        let mut pending = vec![self.line()];
        std::iter::from_fn(move || {
            let line = pending.pop()?;
            pending.extend(line.steps.iter().flat_map(|step| &step.variations));
            Some(line)
        })
    }
}
