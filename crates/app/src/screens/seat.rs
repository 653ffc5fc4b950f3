//! What the user has going on at the table beside the game itself: a look back, or a premove.

use kibitz_core::{
    pgn::{self, Letters},
    play::Match,
    timeline::Timeline,
};
use shakmaty::{Move, Role, Square, uci::UciMove};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    /// The game's moves, as last seen.
    seen: Vec<UciMove>,
    /// An earlier position, until the game changes.
    looked_back: Option<usize>,
    premove: Option<Premove>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Premove {
    Dragged(Square, Square),
    /// It is read once the reply has come, since a recapture is no move before.
    Typed(String, Letters),
}

impl Seat {
    /// Of the position on the board.
    pub fn ply(&self) -> usize {
        self.looked_back.unwrap_or(self.seen.len())
    }

    pub fn is_current(&self) -> bool {
        self.looked_back.is_none()
    }

    pub fn premove(&self) -> Option<&Premove> {
        self.premove.as_ref()
    }

    /// Looking back cancels a premove.
    pub fn look_at(&mut self, ply: usize) {
        self.looked_back = (ply < self.seen.len()).then_some(ply);
        self.premove = self.premove.take().filter(|_| self.is_current());
    }

    pub fn set_premove(&mut self, premove: Option<Premove>, game: &Match) {
        self.premove = premove.filter(|_| self.is_current() && game.waits_for() == Some(!game.terms().side));
    }

    /// Catches up with the game, and gives the premove if the opponent's reply has made it due.
    pub fn follow(&mut self, game: &Match) -> Option<Move> {
        let timeline = Timeline::of(&game.to_game());
        let moves: Vec<UciMove> = timeline.moves().iter().copied().map(UciMove::from_chess960).collect();
        let is_reply = moves.split_last().is_some_and(|(_, earlier)| earlier == self.seen);
        if moves == self.seen && game.waits_for().is_some() {
            return None;
        }
        let premove = self.premove.take();
        if moves != self.seen {
            (self.seen, self.looked_back) = (moves, None);
        }
        let position = timeline.position(timeline.plies());
        match premove.filter(|_| is_reply && game.waits_for() == Some(game.terms().side))? {
            Premove::Typed(text, letters) => pgn::read_move(position, &text, letters).ok(),
            Premove::Dragged(from, to) => {
                // A premove is made to save time, so it does not stop to ask.
                let meant =
                    [None, Some(Role::Queen)].map(|promotion| UciMove::Normal { from, to, promotion });
                meant.into_iter().find_map(|uci| uci.to_move(position).ok())
            }
        }
    }
}
