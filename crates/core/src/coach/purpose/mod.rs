//! What a move does, as anyone could check on the board.

mod forcing;
mod king;
mod pawn;
mod piece;

use std::mem;

use shakmaty::{Bitboard, Board, Chess, Color, File, Move, Position, Role, Square, uci::UciMove};
use strum::{IntoStaticStr, VariantNames};

use super::{Combination, Piece, geometry::landing, play::Play, threat};
use crate::tactics::with_turn_passed;

/// A piece of the mover's is named on its new square, and a piece that is taken where it stood.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Purpose {
    Promotes(Role),
    TakesBack(Piece),
    Takes(Piece),
    /// Like for like.
    Trades(Role),
    /// The mover's piece, for this one.
    TradesFor(Role, Piece),
    /// Like for like, when material ahead.
    TradesAhead(Role),
    OffersTrade(Role),
    /// The check of this piece.
    BlocksCheck(Piece),
    FleesCheck(Piece),
    /// Its line starts after a null move in reply.
    Threatens(Combination),
    /// Its line starts with the enemy's move, in place of this one.
    Parries(Combination),
    /// The mover's piece, from this attacker.
    Escapes(Role, Piece),
    Defends(Piece),
    /// The first is shielded from the second.
    Shields(Piece, Piece),
    /// An attacked piece gets one more guard.
    Supports(Piece),
    Unpins(Piece),
    Checks(Role),
    Forks(Piece, Piece),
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
    Develops(Role),
    Fianchetto,
    /// A pawn goes to one of the four central squares.
    TakesCentre(Square),
    ControlsCentre(Square),
    /// A line is opened for this piece.
    Frees(Piece),
    /// A pawn makes contact with this one.
    Challenges(Piece),
    /// A pawn that was in contact with this one goes past it.
    Bypasses(Piece),
    /// This piece is kept off the square.
    KeepsOut(Piece, Square),
    /// A pawn guards this one.
    Chains(Piece),
    Storms(Square),
    GainsSpace(Square),
    /// The king gets this square to flee to.
    Luft(Square),
    PushesPasser(Square),
    OpenFile(Role, File),
    HalfOpenFile(Role, File),
    Doubles(File),
    /// The rook comes to this central file.
    CentralFile(File),
    /// The rook comes behind a pawn that is in contact with an enemy pawn.
    TenseFile(File),
    ConnectsRooks,
    SeventhRank(Role),
    RookBehind(Piece),
    Blockades(Piece),
    Outpost(Piece),
    /// It newly bears on this square, next to the enemy king.
    AimsAtKing(Role, Square),
    /// It newly guards this square, next to its own king, that the enemy attacks.
    GuardsKing(Role, Square),
    Centralises(Piece),
    /// It has clearly more squares than it had.
    Activates(Piece),
    /// In the engine's line the piece goes on to this square.
    HeadsFor(Role, Square),
    /// One of the mover's next two in the engine's line, which was not possible or not safe before.
    Prepares(UciMove),
    /// This piece, which nothing guarded, is guarded now.
    Covers(Piece),
    Opposition,
    /// The king gets into the square of this pawn.
    CatchesPawn(Piece),
    KingToCentre(Square),
    /// The king comes nearer to this pawn.
    KingToPawn(Piece),
    KingToSafety(Square),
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
            Shields(one, other) | Forks(one, other) | Pins(one, other) => vec![one, other],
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
                | Threatens(_)
                | Checks(_)
                | Forks(..)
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

/// One move of a line, with what comes before and after it.
pub(super) struct Scene<'a> {
    play: &'a Play,
    index: usize,
    played: Move,
    from: Square,
    /// The piece that moved, on its new square.
    piece: Piece,
    mover: Color,
    before: &'a Chess,
    after: &'a Chess,
    /// The threat that the move makes, and the one that it answers.
    pub makes: Option<Combination>,
    pub faces: Option<Combination>,
    pub is_zugzwang: bool,
}

impl<'a> Scene<'a> {
    pub fn new(play: &'a Play, index: usize) -> Option<Scene<'a>> {
        let (played, before, after) = (play.get(index)?, play.before(index), play.before(index + 1));
        let (mover, from) = (before.turn(), played.from()?);
        let piece = Piece::at(after, landing(played, mover))?;
        Some(Scene {
            play,
            index,
            played,
            from,
            piece,
            mover,
            before,
            after,
            makes: None,
            faces: None,
            is_zugzwang: false,
        })
    }

    /// Whether the move does this too, or something of its kind.
    pub fn does(&self, purpose: &Purpose) -> bool {
        use Purpose::*;
        let bears_on = |square: Square| self.gained_guards(square).any();
        let is_shared = match purpose {
            Takes(piece) | TakesBack(piece) => {
                return self.played.is_capture() && self.piece.square == piece.square;
            }
            Attacks(piece) | Presses(piece) | Tempo(piece) => {
                self.new_board().attacks_from(self.piece.square).contains(piece.square)
                    || bears_on(piece.square)
            }
            Escapes(role, attacker) => {
                self.played.role() == *role && self.old().attacks_from(attacker.square).contains(self.from)
            }
            Parries(threat) => {
                with_turn_passed(self.before).is_some_and(|passed| threat::fails(threat, &passed, self.after))
            }
            Defends(piece) | Supports(piece) | Chains(piece) | Covers(piece) => bears_on(piece.square),
            ControlsCentre(square) | AimsAtKing(_, square) | GuardsKing(_, square) => bears_on(*square),
            Checks(_) => self.after.is_check(),
            TakesCentre(_) => self.piece.role == Role::Pawn && Bitboard::CENTER.contains(self.piece.square),
            _ => false,
        };
        let is_aimed = matches!(
            purpose,
            Attacks(_) | Presses(_) | Defends(_) | Supports(_) | Challenges(_) | Pins(..) | Shields(..)
        );
        let is_alike = |own: &Purpose| {
            if is_aimed { own == purpose } else { mem::discriminant(own) == mem::discriminant(purpose) }
        };
        is_shared || self.forcing().iter().chain(&self.quiet()).any(is_alike)
    }

    /// The one or two things that matter most, in the order of a sentence.
    pub fn main(&self) -> Vec<Purpose> {
        let (mut forcing, mut quiet) = (self.forcing(), self.quiet());
        // A pawn seldom moves just to get away.
        if forcing.len() > 1 || quiet.iter().any(Purpose::is_striking) {
            forcing.retain(|purpose| !matches!(purpose, Purpose::Escapes(Role::Pawn, _)));
        }
        forcing.truncate(2);
        match forcing[..] {
            [] if quiet.is_empty() => vec![match self.later(1).zip(self.later(2)) {
                Some((reply, answer)) => {
                    Purpose::Plans(self.piece, [reply, answer].map(UciMove::from_chess960))
                }
                None => Purpose::Moves(self.piece),
            }],
            [] => {
                let adds_little = |purpose: &Purpose| {
                    use Purpose::*;
                    purpose.is_vague()
                        || matches!(purpose, Activates(_) | HeadsFor(..) | Centralises(_) | GainsSpace(_))
                };
                quiet.truncate(if quiet.get(1).is_some_and(adds_little) { 1 } else { 2 });
                quiet
            }
            [_] => {
                let beside = quiet.into_iter().find(Purpose::is_striking);
                let place = usize::from(self.played.is_capture() || self.before.is_check());
                forcing.splice(place..place, beside);
                forcing
            }
            _ => forcing,
        }
    }

    /// Those, if one of them `counts`.
    pub fn leading(&self, counts: impl Fn(&Purpose) -> bool) -> Option<Vec<Purpose>> {
        Some(self.main()).filter(|purposes| purposes.iter().any(counts))
    }

    fn quiet(&self) -> Vec<Purpose> {
        match self.played.role() {
            _ if self.played.is_promotion() => Vec::new(),
            Role::King => self.of_king(),
            Role::Pawn => self.of_pawn(),
            _ => self.of_piece(),
        }
    }

    fn old(&self) -> &Board {
        self.before.board()
    }

    fn new_board(&self) -> &Board {
        self.after.board()
    }

    /// The engine's next moves: 1 is the reply, 2 the mover's own.
    fn later(&self, plies: usize) -> Option<Move> {
        self.play.get(self.index + plies)
    }

    fn is_taken(&self) -> bool {
        self.later(1).is_some_and(|reply| reply.is_capture() && reply.to() == self.piece.square)
    }
}
