//! What can be wrong with a position, other than material.

use kibitz_chess::score::Band;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{File, Role, uci::UciMove};
use strum::{IntoStaticStr, VariantNames};

use crate::piece::{Index, Piece};

/// What one side, the *loser*, is left with. The other side is the *winner*.
#[serde_as]
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    /// No pawn shelters the king on this file.
    ExposedKing(#[serde_as(as = "Index")] File),
    /// The king has lost the right to castle, and is still near the centre.
    LostCastling,
    /// The king is in the centre, and could still castle.
    Uncastled,
    /// This pawn has left the king's side, and opened a diagonal to it.
    LooseKing(Piece),
    /// The winner's pawn, on its way to the king.
    Storm(Piece),
    /// The king is checked again and again.
    KingHunt,
    /// Several of the winner's pieces bear on the squares round the king.
    Attack,
    /// The winner's new passed pawn.
    PassedPawn(Piece),
    /// The winner's passed pawn, which has advanced to here.
    Runner(Piece),
    /// The loser's passed pawn, with an enemy piece in front of it.
    Blockaded(Piece),
    DoubledPawns(#[serde_as(as = "Index")] File),
    IsolatedPawn(Piece),
    /// No pawn can guard it, and an enemy pawn holds the square in front of it.
    BackwardPawn(Piece),
    /// The winner has more pawns on the four central squares.
    Centre,
    /// The winner's guarded pawn in the loser's half.
    Cramped(Piece),
    /// Only the winner has both bishops.
    BishopPair,
    /// The winner's knight or bishop, where no pawn can drive it away.
    Outpost(Piece),
    /// The winner's rook on the seventh rank.
    Invasion(Piece),
    /// The winner's rook has this open file to itself.
    OpenFile(#[serde_as(as = "Index")] File),
    /// The winner's piece, safe and free in the loser's half.
    ActivePiece(Piece),
    /// Its own pawns shut this bishop in.
    BadBishop(Piece),
    PassivePiece(Piece),
    Undeveloped(Piece),
    /// The first is pinned to the second, a king or a queen.
    Pinned(Piece, Piece),
    /// The first is the only guard of the second, which is attacked.
    TiedDown(Piece, Piece),
    /// In an ending, the winner's king in the loser's half.
    KingEntry(Piece),
    /// The winner has the opposition in a pawn ending.
    Opposition,
    /// The winner's king, on a square from which its one pawn queens by force.
    KeySquare(Piece),
    /// The winner's rook, on a file between the loser's king and a passed pawn.
    CutOff(Piece),
    /// The winner has rook and pawn against rook in Lucena's winning position.
    Lucena,
    /// The loser has rook and pawn against rook, and meets Philidor's defence.
    Philidor,
    /// The loser's bishop cannot drive the king from the corner of its rook's pawn.
    WrongBishop,
    /// The loser has more pawns, but each side has only a bishop and they are of opposite colours.
    OppositeBishops,
    /// The king cannot catch this pawn.
    OutOfSquare(Piece),
    /// Neither king can catch the other's pawn, and this one queens first.
    LostRace(Piece),
    // The rest are seen in the moves of a line, and not in one position.
    /// Two pawns' worth or more is lost, in more moves than a sentence can quote.
    SlowLoss,
    /// The loser's pawn, which falls.
    WeakPawn(Piece),
    /// The piece that moved is attacked, and moves again.
    ChasedPiece(Piece),
    /// The piece that moved goes back, or on to where the best move puts it.
    LostTime(Piece),
    /// A pawn takes and is taken back, where the good moves keep the tension.
    EarlyRelease,
    /// A piece of this kind is traded with less material.
    TradeBehind(#[serde_as(as = "Index")] Role),
    /// A piece of this kind is traded, and the good moves keep it.
    WrongTrade(#[serde_as(as = "Index")] Role),
    /// The last pieces are traded, and the loser stands like this.
    PawnEnding(Band),
}

/// An idea, with the moves that bring it about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub idea: Idea,
    /// From the position before the graded move.
    pub line: Vec<UciMove>,
}

impl Idea {
    pub fn pieces(self) -> Vec<Piece> {
        use Idea::*;
        match self {
            LooseKing(one) | Storm(one) | LostTime(one) | PassedPawn(one) | Runner(one) | Blockaded(one)
            | IsolatedPawn(one) | BackwardPawn(one) | Cramped(one) | Outpost(one) | Invasion(one)
            | ActivePiece(one) | BadBishop(one) | PassivePiece(one) | Undeveloped(one) | KingEntry(one)
            | KeySquare(one) | CutOff(one) | OutOfSquare(one) | LostRace(one) | WeakPawn(one)
            | ChasedPiece(one) => vec![one],
            Pinned(one, other) | TiedDown(one, other) => vec![one, other],
            _ => Vec::new(),
        }
    }

    pub fn file(self) -> Option<File> {
        match self {
            Idea::ExposedKing(file) | Idea::DoubledPawns(file) | Idea::OpenFile(file) => Some(file),
            _ => None,
        }
    }

    /// Whether it decides an ending. Such an idea is named only where the engine's score is its result.
    pub(crate) fn is_decisive(self) -> bool {
        self.wins() || self.draws() || matches!(self, Idea::PawnEnding(_))
    }

    fn wins(self) -> bool {
        use Idea::*;
        matches!(self, KeySquare(_) | Lucena | OutOfSquare(_) | LostRace(_))
    }

    fn draws(self) -> bool {
        matches!(self, Idea::Philidor | Idea::WrongBishop | Idea::OppositeBishops)
    }

    /// Whether it can be the point of a line in which the loser stands like this.
    pub(crate) fn fits(self, loser: Band) -> bool {
        (!self.wins() || loser == Band::Losing) && (!self.draws() || loser == Band::Level)
    }
}
