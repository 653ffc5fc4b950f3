use kibitz_chess::{
    game::start::Start,
    ply::Ply,
    score::{Cp, Ending, Score},
    tactics::{
        self,
        exchange::{self, best_capture_gain, capture_gain},
    },
    timeline::Timeline,
};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Chess, Color, Move, Position, Square, uci::UciMove};

use crate::geometry::mate_in_one;

/// An engine's line played out, as seen by the side that may gain from it. Index 0 is its first move.
#[derive(Clone)]
pub(super) struct LineOfPlay {
    /// The game's last few moves come first, for repetitions and for threats that already stood.
    timeline: Timeline,
    origin: usize,
    pub winner: Color,
    pub score: Score,
    /// The index of the winner's first move.
    pub first: usize,
    /// The number of plies after which material is first counted.
    pub counted_from: usize,
    /// Whether a gain counts even if it takes several quiet moves.
    pub is_patient: bool,
}

impl LineOfPlay {
    pub fn new(game: &Timeline, ply: Ply, line: &EngineLine, winner: Color) -> LineOfPlay {
        let origin = ply.index().min((game.position(ply).halfmoves() as usize).max(1));
        let history =
            (ply - origin).until(ply).filter_map(|ply| game.move_at(ply)).map(UciMove::from_chess960);
        let timeline = Timeline::play(
            &Start::from(game.position(ply - origin).clone()),
            history.chain(line.moves.iter().copied()),
        );
        LineOfPlay {
            timeline,
            origin,
            winner,
            score: line.score,
            first: usize::from(game.turn(ply) != winner),
            counted_from: 0,
            is_patient: false,
        }
    }

    /// A line that the side to move in `position` hopes to gain from, with no history.
    pub fn of_position(position: &Chess, line: &EngineLine) -> LineOfPlay {
        let timeline = Timeline::play(&Start::from(position.clone()), line.moves.iter().copied());
        LineOfPlay {
            timeline,
            origin: 0,
            winner: position.turn(),
            score: line.score,
            first: 0,
            counted_from: 0,
            is_patient: false,
        }
    }

    /// Looks for motifs only from the move at `first` on.
    pub fn from(self, first: usize) -> LineOfPlay {
        LineOfPlay { first, ..self }
    }

    pub fn len(&self) -> usize {
        self.moves().len()
    }

    pub fn moves(&self) -> &[Move] {
        self.timeline.moves().get(self.origin..).unwrap_or_default()
    }

    pub fn shown(&self, plies: usize) -> Vec<UciMove> {
        self.moves().iter().take(plies).copied().map(UciMove::from_chess960).collect()
    }

    /// The indexes of the winner's moves among the first `plies`.
    pub fn own(&self, plies: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        (self.first..plies.min(self.len())).step_by(2)
    }

    pub fn advantage(&self) -> Cp {
        self.score.advantage(self.winner)
    }

    pub fn get(&self, index: usize) -> Option<Move> {
        self.moves().get(index).copied()
    }

    /// The position from which move `index` is played.
    pub fn before(&self, index: usize) -> &Chess {
        self.timeline.position(Ply(self.origin + index))
    }

    /// The move before move `index`, and the position from which it was played. It may be the game's.
    pub fn previous(&self, index: usize) -> Option<(&Chess, Move)> {
        let ply = (self.origin + index).checked_sub(1)?;
        Some((self.timeline.position(Ply(ply)), self.timeline.move_at(Ply(ply))?))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.timeline.ending(self.timeline.end())
    }

    /// What the winner has gained after `plies`, in pawns.
    pub fn gain(&self, plies: usize) -> i32 {
        let balance = |plies| tactics::material_balance(self.before(plies).board(), self.winner);
        balance(plies) - balance(self.counted_from)
    }

    /// Whether the exchanges have ended after `plies`, so that material can be counted.
    pub fn is_settled(&self, plies: usize) -> bool {
        let position = self.before(plies);
        // A pawn that is picked up elsewhere does not undo the win of a piece.
        let spare = i32::from(self.gain(plies) >= 3);
        let last = plies.checked_sub(1).and_then(|last| self.get(last)).map(Move::to);
        let takes = |most: i32| {
            self.get(plies).is_some_and(|next| {
                tactics::haul(next) > most || next.is_capture() && Some(next.to()) == last
            })
        };
        let is_safe = |position: &Chess| {
            best_capture_gain(position) <= spare
                && last.is_none_or(|last| exchange::gain_on(position, last) == 0)
        };
        match self.get(plies) {
            // The engine has seen the captures that are on, and the line shows what it thinks of them.
            _ if position.turn() != self.winner => !takes(spare) && is_safe(position),
            Some(_) => !position.is_check() && !takes(0),
            None => {
                best_capture_gain(position) <= 0
                    && tactics::with_turn_passed(position).is_some_and(|passed| is_safe(&passed))
            }
        }
    }

    /// Whether move `index` takes, checks, answers a check or attacks something.
    pub fn is_forcing(&self, index: usize) -> bool {
        let (before, after) = (self.before(index), self.before(index + 1));
        let threatens = |passed: Chess| {
            let is_new =
                |capture: &Move| capture_gain(&passed, *capture) > exchange::gain_on(before, capture.to());
            passed.capture_moves().iter().any(is_new) || mate_in_one(&passed).is_some()
        };
        self.get(index).is_some_and(|played| tactics::haul(played) > 0)
            || before.is_check()
            || tactics::with_turn_passed(after).is_none_or(threatens)
    }

    /// Where the winner's piece that stands on `square` after `plies` stood at the start.
    pub fn origin_of(&self, square: Square, plies: usize) -> Square {
        let earlier = Vec::from_iter(self.own(plies).filter_map(|index| self.get(index)));
        earlier
            .iter()
            .rev()
            .fold(square, |square, played| played.from().filter(|_| played.to() == square).unwrap_or(square))
    }

    /// The index of the move that takes the piece that stands on `square` before move `from`.
    pub fn capture_of(&self, mut square: Square, from: usize) -> Option<usize> {
        for (index, played) in self.moves().iter().enumerate().skip(from) {
            if played.from() == Some(square) {
                square = played.to();
            } else if played.is_capture() && played.to() == square {
                return Some(index);
            }
        }
        None
    }
}
