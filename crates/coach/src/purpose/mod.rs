//! What a move does, as anyone could check on the board.

mod forcing;
mod king;
mod pawn;
mod piece;
pub mod scene;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{File, Role, Square, uci::UciMove};
use strum::{IntoStaticStr, VariantNames};

use crate::{
    combination::Combination,
    formation::{Formation, Plan},
    piece::{Index, Piece},
};

/// A piece of the mover's is named on its new square, and a piece that is taken where it stood.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    Promotes(#[serde_as(as = "Index")] Role),
    /// To this piece, since a queen would give stalemate.
    Underpromotes(#[serde_as(as = "Index")] Role),
    TakesBack(Piece),
    TakesEnPassant(Piece),
    /// It attacks the pawn that has just taken one.
    Regains(Piece),
    /// The piece steps away from an enemy one of its own worth.
    AvoidsTrade(#[serde_as(as = "Index")] Role),
    Takes(Piece),
    /// Like for like.
    Trades(#[serde_as(as = "Index")] Role),
    /// The mover's piece, for this one.
    TradesFor(#[serde_as(as = "Index")] Role, Piece),
    /// Like for like, when material ahead.
    TradesAhead(#[serde_as(as = "Index")] Role),
    OffersTrade(#[serde_as(as = "Index")] Role),
    /// The engine takes it, and the mover gets less for it.
    GivesUp(#[serde_as(as = "Index")] Role),
    /// The check of this piece.
    BlocksCheck(Piece),
    FleesCheck(Piece),
    /// Its line starts after a null move in reply.
    Threatens(Combination),
    /// Its line starts with the enemy's move, in place of this one.
    Parries(Combination),
    /// The mover's piece, from this attacker.
    Escapes(#[serde_as(as = "Index")] Role, Piece),
    Defends(Piece),
    /// The first is shielded from the second.
    Shields(Piece, Piece),
    /// An attacked piece gets one more guard.
    Supports(Piece),
    Unpins(Piece),
    Checks(#[serde_as(as = "Index")] Role),
    Forks(Piece, Piece),
    /// A check that uncovers the first against the second.
    Uncovers(Piece, Piece),
    /// The piece attacks this one, and uncovers a check.
    DiscoversCheck(Piece),
    /// It attacks the first, and uncovers an attack on the second.
    DoubleAttack(Piece, Piece),
    /// One more attacker on the first, which is pinned to the second.
    PilesOn(Piece, Piece),
    /// A dearer piece is attacked, and the engine's reply moves it.
    Tempo(Piece),
    Attacks(Piece),
    /// The first is pinned to the second.
    Pins(Piece, Piece),
    /// One more attacker on a piece that is guarded well enough for now.
    Presses(Piece),
    /// The enemy, who would rather pass, has to give way.
    Zugzwang,
    CastlesShort,
    CastlesLong,
    Develops(#[serde_as(as = "Index")] Role),
    Fianchetto,
    /// A pawn goes to one of the four central squares.
    TakesCentre(#[serde_as(as = "Index")] Square),
    ControlsCentre(#[serde_as(as = "Index")] Square),
    /// A line is opened for this piece.
    Frees(Piece),
    /// A pawn makes contact with this one.
    Challenges(Piece),
    /// A pawn attacks the first, a pawn that guards the second.
    Undermines(Piece, Piece),
    /// The opponent would have played this after a pass, and now it loses material.
    Prevents(UciMove),
    /// The move is part of a known plan in this pawn structure.
    Follows(Formation, Plan),
    /// No piece of the mover's had fewer squares.
    ImprovesWorst(Piece),
    /// The queen or a bishop comes to this free square in the enemy's half.
    Occupies(Piece),
    /// The queen comes to this open file.
    QueenFile(#[serde_as(as = "Index")] File),
    /// A bishop comes to this square, from which it has a long open diagonal.
    Diagonal(Piece),
    /// A pawn that was in contact with this one goes past it.
    Bypasses(Piece),
    /// This piece is kept off the square.
    KeepsOut(Piece, #[serde_as(as = "Index")] Square),
    /// A pawn guards this one.
    Chains(Piece),
    Storms(#[serde_as(as = "Index")] Square),
    GainsSpace(#[serde_as(as = "Index")] Square),
    /// The king gets this square to flee to.
    Luft(#[serde_as(as = "Index")] Square),
    PushesPasser(#[serde_as(as = "Index")] Square),
    OpenFile(#[serde_as(as = "Index")] Role, #[serde_as(as = "Index")] File),
    HalfOpenFile(#[serde_as(as = "Index")] Role, #[serde_as(as = "Index")] File),
    Doubles(#[serde_as(as = "Index")] File),
    /// The rook comes to this central file.
    CentralFile(#[serde_as(as = "Index")] File),
    /// The rook comes behind a pawn that is in contact with an enemy pawn.
    TenseFile(#[serde_as(as = "Index")] File),
    ConnectsRooks,
    SeventhRank(#[serde_as(as = "Index")] Role),
    RookBehind(Piece),
    Blockades(Piece),
    Outpost(Piece),
    /// It newly bears on this square, next to the enemy king.
    AimsAtKing(#[serde_as(as = "Index")] Role, #[serde_as(as = "Index")] Square),
    /// It newly guards this square, next to its own king, that the enemy attacks.
    GuardsKing(#[serde_as(as = "Index")] Role, #[serde_as(as = "Index")] Square),
    Centralises(Piece),
    /// It has clearly more squares than it had.
    Activates(Piece),
    /// In the engine's line the piece goes on to this square.
    HeadsFor(#[serde_as(as = "Index")] Role, #[serde_as(as = "Index")] Square),
    /// One of the mover's next two in the engine's line, which was not possible or not safe before.
    Prepares(UciMove),
    /// This piece, which nothing guarded, is guarded now.
    Covers(Piece),
    Opposition,
    /// The king gets into the square of this pawn.
    CatchesPawn(Piece),
    KingToCentre(#[serde_as(as = "Index")] Square),
    /// The king comes nearer to this pawn.
    KingToPawn(Piece),
    KingToSafety(#[serde_as(as = "Index")] Square),
    /// For want of a point: the engine's reply, and the mover's answer to it.
    Plans(Piece, [UciMove; 2]),
    /// Nothing more can be said.
    Moves(Piece),
}

impl Purpose {
    pub fn pieces(&self) -> Vec<Piece> {
        use Purpose::*;
        match *self {
            TakesBack(one)
            | Takes(one)
            | DiscoversCheck(one)
            | TakesEnPassant(one)
            | Regains(one)
            | ImprovesWorst(one)
            | Occupies(one)
            | Diagonal(one)
            | TradesFor(_, one)
            | BlocksCheck(one)
            | FleesCheck(one)
            | Escapes(_, one)
            | Defends(one)
            | Supports(one)
            | Unpins(one)
            | Tempo(one)
            | Attacks(one)
            | Presses(one)
            | Frees(one)
            | Challenges(one)
            | Bypasses(one)
            | KeepsOut(one, _)
            | Chains(one)
            | RookBehind(one)
            | Blockades(one)
            | Outpost(one)
            | Centralises(one)
            | Activates(one)
            | Covers(one)
            | CatchesPawn(one)
            | KingToPawn(one)
            | Plans(one, _)
            | Moves(one) => vec![one],
            Shields(one, other)
            | Forks(one, other)
            | Uncovers(one, other)
            | DoubleAttack(one, other)
            | PilesOn(one, other)
            | Pins(one, other)
            | Undermines(one, other) => {
                vec![one, other]
            }
            _ => Vec::new(),
        }
    }

    /// A capture, a check, a threat or a defence.
    pub(super) fn is_forcing(&self) -> bool {
        use Purpose::*;
        let strikes = matches!(
            self,
            Promotes(_)
                | Takes(_)
                | Underpromotes(_)
                | TakesEnPassant(_)
                | Regains(_)
                | GivesUp(_)
                | Threatens(_)
                | Checks(_)
                | Forks(..)
                | Uncovers(..)
                | DoubleAttack(..)
                | PilesOn(..)
                | DiscoversCheck(_)
                | Tempo(_)
                | Attacks(_)
                | Pins(..)
                | Zugzwang
        );
        strikes || self.is_trade() || self.is_defence() || self.is_reaction()
    }

    /// What the last move all but demanded.
    pub(super) fn is_reaction(&self) -> bool {
        matches!(self, Purpose::TakesBack(_) | Purpose::BlocksCheck(_) | Purpose::FleesCheck(_))
    }

    /// Worth a fraction of a pawn, and so never why a game is won or lost.
    pub(super) fn is_slight(&self) -> bool {
        use Purpose::*;
        match self {
            Shields(piece, _) => piece.role == Role::Pawn,
            _ => matches!(
                self,
                Presses(_)
                    | AimsAtKing(..)
                    | ConnectsRooks
                    | ControlsCentre(_)
                    | Prepares(_)
                    | Covers(_)
                    | Frees(_)
                    | CentralFile(_)
                    | HeadsFor(..)
            ),
        }
    }

    /// It attacks or guards a mere pawn, which is seldom all that a move is for.
    pub(super) fn is_about_a_pawn(&self) -> bool {
        use Purpose::*;
        match self {
            Attacks(piece) | Defends(piece) | Shields(piece, _) => piece.role == Role::Pawn,
            Escapes(role, _) => *role == Role::Pawn,
            _ => false,
        }
    }

    /// Said only for want of better.
    pub(super) fn is_vague(&self) -> bool {
        matches!(self, Purpose::Covers(_) | Purpose::Plans(..) | Purpose::Moves(_))
    }

    pub(super) fn is_trade(&self) -> bool {
        use Purpose::*;
        matches!(self, Trades(_) | TradesFor(..) | TradesAhead(_) | OffersTrade(_))
    }

    pub fn is_defence(&self) -> bool {
        use Purpose::*;
        matches!(self, Parries(_) | Escapes(..) | Defends(_) | Shields(..) | Unpins(_) | CatchesPawn(_))
    }

    /// Whether it is worth saying even beside a capture, a threat or a defence.
    fn is_striking(&self) -> bool {
        use Purpose::*;
        matches!(
            self,
            CastlesShort
                | CastlesLong
                | Develops(_)
                | Fianchetto
                | Undermines(..)
                | Challenges(_)
                | Storms(_)
                | GainsSpace(_)
                | Centralises(_)
                | Occupies(_)
                | QueenFile(_)
                | HalfOpenFile(..)
                | Doubles(_)
                | KingToCentre(_)
                | KingToPawn(_)
                | Follows(..)
                | TakesCentre(_)
                | PushesPasser(_)
                | OpenFile(..)
                | SeventhRank(_)
                | Outpost(_)
                | Opposition
                | CatchesPawn(_)
        )
    }
}
