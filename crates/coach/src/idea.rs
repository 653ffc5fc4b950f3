//! Lasting changes that are not material. They are cited only where one line has them and the other does not.

pub(super) mod flaw;
pub(super) mod gain;

use kibitz_chess::tactics;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{Board, File, Move, Position, Role, Square, uci::UciMove};
use strum::{IntoStaticStr, VariantNames};

use crate::{
    line_of_play::LineOfPlay,
    piece::{Index, Piece},
};

/// In plies from the winner's first move: the idea is the fruit of the first exchange or so.
const LONGEST_SHOWN: usize = 4;
/// The other line gets longer to show the same, so that a mere change of move order is no reason.
const LONGEST_OTHERWISE: usize = 11;
const PLIES_TO_LAST: usize = 4;

/// What one side, the *loser*, is left with.
#[serde_as]
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    /// A capture opens a file in front of the king.
    BrokenCover,
    /// The king moves while it could still have castled.
    LostCastling,
    /// The king is checked again and again.
    KingHunt,
    /// The other side's pieces close in on the king, and that rather than material is why it wins.
    Attack,
    /// The other side gets this passed pawn.
    PassedPawn(Piece),
    DoubledPawns(#[serde_as(as = "Index")] File),
    IsolatedPawn(Piece),
    /// The other side is left with the only pair of bishops.
    BishopPair,
    /// The other side's knight settles on this square.
    Outpost(Piece),
    /// The other side's rook gets to the seventh rank.
    Invasion(Piece),
    /// In an ending, the other side's king gets to this square in the loser's half.
    KingEntry(Piece),
    QueenTrade,
    // The rest are the loser's own doing.
    /// The piece that moved is attacked, and moves again.
    ChasedPiece(Piece),
    /// The piece has fewer squares than on this one, where the other line puts it.
    WorseSquare(Piece, #[serde_as(as = "Index")] Square),
    /// A pawn in front of the king advances to this square.
    LooseKing(#[serde_as(as = "Index")] Square),
    /// A pawn shuts this bishop in.
    BadBishop(Piece),
    /// A piece goes where it has few squares.
    PassivePiece(Piece),
    /// A piece of this kind is traded with less material.
    TradeBehind(#[serde_as(as = "Index")] Role),
    /// A piece of this kind is traded, and the other line keeps it.
    WrongTrade(#[serde_as(as = "Index")] Role),
    /// The last pieces are traded.
    PawnEnding,
    /// The king leaves the square of this pawn.
    OutOfSquare(Piece),
    /// This piece stays at home, while the other line develops.
    Undeveloped(Piece),
    /// The first, the other line's move, is played later anyway, and the other side gets the second in before it.
    Delay(UciMove, UciMove),
    /// The other line castles.
    Uncastled,
}

/// An idea, with the moves that bring it about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub idea: Idea,
    /// From the position before the graded move.
    pub line: Vec<UciMove>,
}

impl Idea {
    pub fn piece(self) -> Option<Piece> {
        use Idea::*;
        match self {
            PassedPawn(one)
            | IsolatedPawn(one)
            | BadBishop(one)
            | PassivePiece(one)
            | OutOfSquare(one)
            | Undeveloped(one)
            | Outpost(one)
            | Invasion(one)
            | KingEntry(one)
            | ChasedPiece(one)
            | WorseSquare(one, _) => Some(one),
            _ => None,
        }
    }
}

/// Whether the idea has come about for the winner after so many plies.
pub(super) type Test = fn(&LineOfPlay, usize) -> Option<Idea>;
/// Whether the line's first move, the loser's, has a flaw that the other line's lacks.
pub(super) type Flaw = fn(&LineOfPlay, &LineOfPlay) -> Option<(Idea, usize)>;

pub(super) fn reached(test: Test, play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<Outcome> {
    let first = |play: &LineOfPlay, longest: usize| {
        (1..=longest.min(play.len())).find_map(|plies| Some((test(play, plies)?, plies)))
    };
    let (idea, plies) = first(play, play.first + LONGEST_SHOWN)?;
    // A line that stopped on a capture would hide its price.
    let is_answered = |plies: &usize| {
        play.get(*plies)
            .zip(play.get(plies - 1))
            .is_some_and(|(next, last)| next.is_capture() && next.to() == last.to())
    };
    let plies = (plies..=play.len()).find(|plies| !is_answered(plies))?;
    let is_forced = |index: usize| {
        play.get(index).is_some_and(Move::is_capture)
            || play.before(index).is_check()
            || play.before(index + 1).is_check()
    };
    // Where material changes hands, that is the story. A king or a breakthrough is worth a sacrifice.
    let is_even = match idea {
        Idea::BrokenCover | Idea::LostCastling => play.gain(plies) <= 1,
        Idea::PassedPawn(_) if play.gain(plies) == -1 => true,
        _ => play.gain(plies) == 0 || plies > 1 && play.gain(plies) == last_haul(play),
    };
    let is_direct =
        matches!(idea, Idea::Outpost(_) | Idea::Invasion(_) | Idea::KingEntry(_) | Idea::QueenTrade)
            || (play.first + 1..plies).all(is_forced);
    let walks_anyway = (0..LONGEST_OTHERWISE).any(|index| {
        otherwise.before(index).turn() != play.winner
            && otherwise.get(index).is_some_and(|played| played.role() == Role::King && !played.is_castle())
    });
    (is_even
        && is_direct
        && !(idea == Idea::LostCastling && walks_anyway)
        && first(otherwise, LONGEST_OTHERWISE).is_none())
    .then(|| Outcome { idea, line: play.shown(plies) })
}

/// What the winner gains by merely answering the game's last capture, or loses by the loser's doing so.
fn last_haul(play: &LineOfPlay) -> i32 {
    let haul = play.previous(0).map_or(0, |(_, last)| tactics::haul(last));
    if play.first == 0 { haul } else { -haul }
}

pub(super) fn committed(flaw: Flaw, play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<Outcome> {
    flaw(play, otherwise).map(|(idea, plies)| Outcome { idea, line: play.shown(plies) })
}

fn lasts(play: &LineOfPlay, plies: usize, holds: impl Fn(&Board) -> bool) -> bool {
    (plies..=plies + PLIES_TO_LAST).all(|later| holds(play.before(later).board()))
}
