//! The true result of an ending with up to four men, with the fifty-move rule and repetitions counted.

mod correction;

use std::{cell::RefCell, cmp::Reverse, collections::BTreeMap, fmt, sync::Arc};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move, Position, uci::UciMove};

use crate::{
    game::GameResult,
    score::Score,
    tactics,
    timeline::{Timeline, position_key},
};

const MOST_MEN: usize = 4;
/// The fifty-move rule's.
const MOST_PLIES: u32 = 100;
const REMEMBERED_POSITIONS: usize = 50_000;

/// Syzygy's "distance to zeroing": the plies to the next capture, pawn move or mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    /// Positive if the side to move wins, negative if it loses, and zero in a draw.
    pub plies: i32,
    /// Whether it may take one ply more.
    pub is_rounded: bool,
}

/// Reads the files of tables.
pub type Probe = Arc<dyn Fn(&Chess) -> Option<Distance> + Send + Sync>;

/// For one side. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    /// With the plies to the next capture, pawn move or mate.
    Win(u32),
    /// A win on the board, which the fifty-move rule makes a draw.
    CursedWin,
    Draw,
    /// A loss on the board, which the fifty-move rule makes a draw.
    BlessedLoss,
    Loss(Reverse<u32>),
}

impl Outcome {
    pub fn winner(self, side: Color) -> Option<Color> {
        match self {
            Outcome::Win(_) => Some(side),
            Outcome::Loss(_) => Some(!side),
            _ => None,
        }
    }

    /// For whoever reached this outcome of the opponent's by `played`.
    fn before(self, played: Move) -> Outcome {
        let plies = |later: u32| if played.is_zeroing() { 1 } else { later + 1 };
        match self {
            Outcome::Win(later) => Outcome::Loss(Reverse(plies(later))),
            Outcome::CursedWin => Outcome::BlessedLoss,
            Outcome::Draw => Outcome::Draw,
            Outcome::BlessedLoss => Outcome::CursedWin,
            Outcome::Loss(Reverse(0)) => Outcome::Win(0),
            Outcome::Loss(Reverse(later)) => Outcome::Win(plies(later)),
        }
    }
}

/// Whether the tablebase has the position.
pub fn covers(position: &Chess) -> bool {
    position.board().occupied().count() <= MOST_MEN && !position.castles().any()
}

/// The moves that lead into the tablebase from a position that it does not cover.
pub(crate) fn ways_in(position: &Chess) -> usize {
    let is_near = position.board().occupied().count() == MOST_MEN + 1;
    let leads_in = |capture: &&Move| covers(&tactics::after(position, **capture));
    if is_near { position.capture_moves().iter().filter(leads_in).count() } else { 0 }
}

/// Whether the tablebase knows the result of any move.
pub fn bears_on(position: &Chess) -> bool {
    covers(position) || ways_in(position) > 0
}

/// The true result of a position that has this score, if the tablebase proves it.
/// With five men, a capture that draws does not show that no other move wins.
pub fn result(position: &Chess, score: Score) -> Option<GameResult> {
    let win = |winner: Color| winner.fold_wb(GameResult::WhiteWins, GameResult::BlackWins);
    let proven = score.winner().map(win).or(covers(position).then_some(GameResult::Draw));
    proven.filter(|_| score.is_solved())
}

pub struct Tablebase {
    probe: Probe,
    /// By position and fifty-move count.
    known: RefCell<BTreeMap<(u64, u32), Outcome>>,
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Tablebase")
    }
}

impl Tablebase {
    pub fn new(probe: Probe) -> Tablebase {
        Tablebase { probe, known: RefCell::default() }
    }

    /// For the side to move, with no regard to earlier positions.
    pub fn outcome(&self, position: &Chess) -> Option<Outcome> {
        covers(position).then_some(())?;
        let key = (position_key(position), position.halfmoves());
        if let Some(outcome) = self.known.borrow().get(&key) {
            return Some(*outcome);
        }
        let outcome = self.look_up(position)?;
        let mut known = self.known.borrow_mut();
        if known.len() >= REMEMBERED_POSITIONS {
            known.clear();
        }
        known.insert(key, outcome);
        Some(outcome)
    }

    /// The moves in position `ply` whose outcome is known, for their player. The best come first.
    pub fn moves(&self, timeline: &Timeline, ply: usize) -> Vec<(UciMove, Outcome)> {
        let position = timeline.position(ply);
        let moves = if bears_on(position) { self.ranked(position) } else { Vec::new() };
        let with_claims = |(played, outcome): (Move, Outcome)| match outcome {
            _ if timeline.would_repeat(ply, &tactics::after(position, played)) => (played, Outcome::Draw),
            // The other side has had its chance to claim the draw.
            Outcome::Win(1..) if position.halfmoves() >= MOST_PLIES => (played, Outcome::CursedWin),
            _ => (played, outcome),
        };
        let mut moves = Vec::from_iter(moves.into_iter().map(with_claims));
        moves.sort_by_key(|(_, outcome)| *outcome);
        moves.into_iter().map(|(played, outcome)| (UciMove::from_chess960(played), outcome)).collect()
    }

    /// The best first. Of equal moves, those that win material come first, and those that offer it last.
    fn ranked(&self, position: &Chess) -> Vec<(Move, Outcome)> {
        let solve = |played: Move| Some((played, self.outcome_of(position, played)?));
        let mut moves = Vec::from_iter(position.legal_moves().into_iter().filter_map(solve));
        moves.sort_by_cached_key(|&(played, outcome)| {
            let offers = !tactics::after(position, played).capture_moves().is_empty();
            (outcome, Reverse(tactics::haul(played)), offers, played.from(), played.to(), played.promotion())
        });
        moves
    }

    fn outcome_of(&self, position: &Chess, played: Move) -> Option<Outcome> {
        Some(self.outcome(&tactics::after(position, played))?.before(played))
    }

    fn look_up(&self, position: &Chess) -> Option<Outcome> {
        if position.is_checkmate() {
            return Some(Outcome::Loss(Reverse(0)));
        }
        let Distance { plies, is_rounded } = (self.probe)(position)?;
        let count = plies.unsigned_abs().saturating_add(position.halfmoves());
        // Whether a rounded distance just fits shows only in the moves that follow.
        let is_in_time = match count {
            MOST_PLIES if is_rounded && plies != 0 => {
                let wins =
                    |played: &Move| matches!(self.outcome_of(position, *played), Some(Outcome::Win(_)));
                let loses =
                    |played: &Move| matches!(self.outcome_of(position, *played), Some(Outcome::Loss(_)));
                let moves = position.legal_moves();
                if plies > 0 { moves.iter().any(wins) } else { moves.iter().all(loses) }
            }
            _ => count <= MOST_PLIES,
        };
        Some(match (plies, is_in_time) {
            (0, _) => Outcome::Draw,
            (1.., true) => Outcome::Win(plies.unsigned_abs()),
            (1.., false) => Outcome::CursedWin,
            (_, true) => Outcome::Loss(Reverse(plies.unsigned_abs())),
            (_, false) => Outcome::BlessedLoss,
        })
    }
}
