use std::ops::RangeInclusive;

use kibitz_chess::{
    game::{clock::Clock, time_control::TimeControl},
    ply::Ply,
    tactics::after,
    timeline::Timeline,
};
use serde::{Deserialize, Serialize};
use shakmaty::{Board, CastlingMode, Chess, EnPassantMode, Move, Position, Square};

/// Ratings outside these are taken as the nearest, since there are too few games to learn from.
pub const RATINGS: RangeInclusive<u16> = 600..=2800;
/// For a player of whom nothing is known.
pub const DEFAULT_RATING: u16 = 1500;

/// The plies that are remembered, for what was just played and for repetitions.
const MEMORY: usize = 8;

/// Who is playing, and against what clock. The first of each pair is the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    pub ratings: [u16; 2],
    /// `None` in an untimed game.
    pub control: Option<TimeControl>,
    pub clocks: Option<[Clock; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unsupported {
    #[error("the model knows standard chess only, not Chess960")]
    Chess960,
    #[error("the game is over: there is no move to make")]
    GameOver,
    #[error("move {0} is illegal")]
    IllegalMove(usize),
}

/// A position with a move to make, its recent past, and its conditions.
#[derive(Clone, Debug)]
pub struct Situation {
    pub position: Chess,
    /// The latest first, each with the board that it was played from.
    pub past: Vec<(Move, Board)>,
    /// The position that the last move was played in.
    pub before: Option<Chess>,
    pub conditions: Conditions,
    /// Whether the game is from Lichess's early years, when a rating meant a different strength. Set only in training.
    pub is_dated: bool,
}

impl Situation {
    /// `moves` may be empty: the model also knows positions with no history.
    pub fn new(start: &Chess, moves: &[Move], conditions: Conditions) -> Result<Situation, Unsupported> {
        if start.castles().mode().is_chess960() {
            return Err(Unsupported::Chess960);
        }
        let play = |position: Chess, (index, played): (usize, &Move)| {
            position.play(*played).map_err(|_| Unsupported::IllegalMove(index + 1))
        };
        if moves.iter().enumerate().try_fold(start.clone(), play)?.legal_moves().is_empty() {
            return Err(Unsupported::GameOver);
        }
        Ok(Situation::of_legal(start, moves, conditions))
    }

    /// The position in which `timeline` ends.
    pub fn at_end(timeline: &Timeline, conditions: Conditions) -> Result<Situation, Unsupported> {
        Situation::new(timeline.position(Ply::START), timeline.moves(), conditions)
    }

    pub fn of_legal(start: &Chess, moves: &[Move], conditions: Conditions) -> Situation {
        let (mut position, mut past, mut before) = (start.clone(), Vec::with_capacity(MEMORY), None);
        for (index, &played) in moves.iter().enumerate() {
            if index + MEMORY >= moves.len() {
                past.push((played, position.board().clone()));
                before = Some(position.clone());
            }
            position.play_unchecked(played);
        }
        past.reverse();
        Situation { position, past, before, conditions, is_dated: false }
    }

    /// The opponent's situation after `played`, unless that ends the game.
    pub fn after(&self, played: Move) -> Option<Situation> {
        let position = after(&self.position, played);
        let past = [(played, self.position.board().clone())].into_iter().chain(self.past.iter().cloned());
        (!position.legal_moves().is_empty()).then(|| Situation {
            position,
            past: past.take(MEMORY).collect(),
            before: Some(self.position.clone()),
            conditions: self.conditions.reversed(),
            is_dated: self.is_dated,
        })
    }

    /// The opponent's situation before the last move.
    pub fn previous(&self) -> Option<Situation> {
        Some(Situation {
            position: self.before.clone()?,
            past: self.past.get(1..)?.to_vec(),
            before: None,
            conditions: self.conditions.reversed(),
            is_dated: self.is_dated,
        })
    }

    pub fn position(&self) -> &Chess {
        &self.position
    }

    /// The same with left and right exchanged, which changes nothing once neither side may castle.
    pub fn mirrored(&self) -> Option<Situation> {
        let mut setup =
            self.position.castles().is_empty().then(|| self.position.to_setup(EnPassantMode::Legal))?;
        setup.board.flip_horizontal();
        setup.ep_square = setup.ep_square.map(Square::flip_horizontal);
        let mut past = self.past.clone();
        for (played, board) in &mut past {
            *played = mirror(*played);
            board.flip_horizontal();
        }
        Some(Situation {
            position: setup.position(CastlingMode::Standard).ok()?,
            past,
            before: None,
            conditions: self.conditions,
            is_dated: self.is_dated,
        })
    }

    /// 0 is the opponent's last move, 1 the mover's own before it, and so on.
    pub fn earlier(&self, plies: usize) -> Option<Move> {
        self.past.get(plies).map(|(played, _)| *played)
    }

    pub fn ply(&self) -> u32 {
        (self.position.fullmoves().get().min(500) - 1) * 2 + self.position.turn().fold_wb(0, 1)
    }
}

pub fn mirror(played: Move) -> Move {
    let flip = Square::flip_horizontal;
    match played {
        Move::Normal { role, from, capture, to, promotion } => {
            Move::Normal { role, from: flip(from), capture, to: flip(to), promotion }
        }
        Move::EnPassant { from, to } => Move::EnPassant { from: flip(from), to: flip(to) },
        Move::Castle { king, rook } => Move::Castle { king: flip(king), rook: flip(rook) },
        Move::Put { role, to } => Move::Put { role, to: flip(to) },
    }
}

impl Conditions {
    /// The same game, had the mover been of this rating and the opponent as far from it.
    pub fn at_rating(self, rating: u16) -> Conditions {
        let opponent = (i32::from(rating) - self.advantage()).max(0) as u16;
        Conditions { ratings: [rating, opponent], ..self }
    }

    /// The other side's.
    pub fn reversed(self) -> Conditions {
        let ([own, other], clocks) = (self.ratings, self.clocks.map(|[own, other]| [other, own]));
        Conditions { ratings: [other, own], clocks, ..self }
    }

    pub fn rating(&self) -> u16 {
        self.ratings[0].clamp(*RATINGS.start(), *RATINGS.end())
    }

    /// How far the mover outrates the opponent.
    pub fn advantage(&self) -> i32 {
        (i32::from(self.ratings[0]) - i32::from(self.ratings[1])).clamp(-800, 800)
    }

    /// The base, the increment and both clocks, in seconds. An untimed game is played like a fresh 15+10.
    pub fn seconds(&self) -> [f32; 4] {
        let seconds = |clock: Clock| clock.seconds().min(10_800.0) as f32;
        let (base, increment) = match (self.control, self.clocks) {
            (Some(control), _) => (seconds(control.base), seconds(control.increment).min(180.0)),
            (None, Some([own, other])) => (seconds(own.max(other)), 0.0),
            (None, None) => (900.0, 10.0),
        };
        let [own, other] = self.clocks.map_or([base; 2], |clocks| clocks.map(seconds));
        [base, increment, own, other]
    }
}

#[cfg(test)]
mod tests {
    use kibitz_chess::game::start::Start;

    use super::*;

    #[test]
    fn a_step_back_or_on_is_the_other_players_situation() {
        let moves = ["f2f3", "e7e5", "g2g4", "d8h4"].map(|uci| uci.parse().expect("a move"));
        let moves = Timeline::play(&Start::default(), moves).moves().to_vec();
        let clocks = Some([10, 50].map(Clock::from_seconds));
        let conditions = Conditions { ratings: [1000, 2000], control: None, clocks };
        let situation = Situation::of_legal(&Chess::default(), &moves[..3], conditions);

        let previous = situation.previous().expect("a last move");
        assert_eq!((previous.conditions.rating(), previous.conditions.seconds()[2]), (2000, 50.0));
        assert_eq!(previous.earlier(0), Some(moves[1]));
        let again = previous.after(moves[2]).expect("the game goes on");
        assert_eq!(
            (&again.position, &again.past, again.conditions),
            (&situation.position, &situation.past, conditions)
        );
        assert!(situation.after(moves[3]).is_none());
    }
}
