//! Going through a line, forwards and back, without adding it to any game.

use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use kibitz_coach::demonstration::Demonstration;
use shakmaty::{Chess, Move, Square, uci::UciMove};

#[derive(Clone, Debug, PartialEq)]
pub struct Stepper {
    timeline: Timeline,
    line: Demonstration,
    /// The number of its moves that have been played.
    frame: usize,
}

impl Stepper {
    pub fn new(position: Chess, line: Demonstration, frame: usize) -> Stepper {
        let timeline = Timeline::play(&Start::from(position), line.moves.iter().copied());
        Stepper { frame: frame.min(timeline.plies()), timeline, line }
    }

    pub fn line(&self) -> &Demonstration {
        &self.line
    }

    pub fn start(&self) -> &Chess {
        self.timeline.position(Ply::START)
    }

    pub fn frame(&self) -> usize {
        self.frame
    }

    /// The moves that lead to the position on the board.
    pub fn played(&self) -> &[UciMove] {
        &self.line.moves[..self.frame]
    }

    pub fn go(&mut self, frame: usize) {
        self.frame = frame.min(self.timeline.plies());
    }

    pub fn step(&mut self, by: isize) {
        self.go(self.frame.saturating_add_signed(by));
    }

    /// The position, and the move that led to it.
    pub fn scene(&self) -> (Chess, Option<Move>) {
        let last = self.frame.checked_sub(1).and_then(|last| self.timeline.move_at(Ply(last)));
        (self.timeline.position(Ply(self.frame)).clone(), last)
    }

    pub fn coming(&self) -> Option<Move> {
        self.timeline.move_at(Ply(self.frame))
    }

    /// Round the key move, the squares that it is about.
    pub fn marked(&self) -> &[Square] {
        if (self.line.key..=self.line.key + 1).contains(&self.frame) { &self.line.squares } else { &[] }
    }
}
