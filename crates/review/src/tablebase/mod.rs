//! The true result of an ending with up to four men, with the fifty-move rule and repetitions counted.

mod correction;

use std::{cell::RefCell, cmp::Reverse, collections::BTreeMap, fmt, sync::Arc};

use kibitz_chess::{
    game::tags::GameResult,
    ply::Ply,
    score::Score,
    tactics,
    timeline::{Timeline, position_key},
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move, Position, uci::UciMove};

const MOST_MEN: usize = 4;
/// The fifty-move rule's.
const MOST_PLIES: u32 = 100;
/// Settling a rounded distance by trying the moves costs several times more with each further move.
/// Beyond this many plies the winner is taken to make the last one.
const MOST_PLIES_PLAYED_OUT: u32 = 12;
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

/// Whether the losing side might move a pawn or take something, and still lose.
fn could_loser_reset_count(position: &Chess, is_mover_winning: bool) -> bool {
    let (board, winner) = (position.board(), position.turn() ^ !is_mover_winning);
    let has_one_to_spare =
        board.by_color(winner).count() > 2 && (board.rooks_and_queens() | board.pawns()).any();
    has_one_to_spare || (board.pawns() & board.by_color(!winner)).any()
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
    pub fn moves(&self, timeline: &Timeline, ply: Ply) -> Vec<(UciMove, Outcome)> {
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
        let (mut distance, is_winning) = (plies.unsigned_abs(), plies > 0);
        let is_in_doubt = is_rounded
            && (1..=MOST_PLIES_PLAYED_OUT).contains(&distance)
            && could_loser_reset_count(position, is_winning);
        if is_rounded && plies != 0 && !is_in_doubt && is_winning == distance.is_multiple_of(2) {
            // The winner makes the last move, so the winner's distance is odd and the loser's even.
            distance += 1;
        }
        let is_in_time = match distance.saturating_add(position.halfmoves()) {
            // Whether it just fits shows only in the moves that follow.
            MOST_PLIES if is_in_doubt => {
                let outcome = |played: &Move| self.outcome_of(position, *played);
                let moves = position.legal_moves();
                match is_winning {
                    true => moves.iter().any(|played| matches!(outcome(played), Some(Outcome::Win(_)))),
                    false => moves.iter().all(|played| matches!(outcome(played), Some(Outcome::Loss(_)))),
                }
            }
            count => count <= MOST_PLIES,
        };
        Some(match (plies, is_in_time) {
            (0, _) => Outcome::Draw,
            (1.., true) => Outcome::Win(distance),
            (1.., false) => Outcome::CursedWin,
            (_, true) => Outcome::Loss(Reverse(distance)),
            (_, false) => Outcome::BlessedLoss,
        })
    }
}
