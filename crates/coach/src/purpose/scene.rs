use std::mem;

use kibitz_chess::{
    score::Cp,
    tactics::{exchange::capture_gain, with_turn_passed},
};
use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square, uci::UciMove};

use super::Purpose;
use crate::{
    combination::Combination, formation::Formation, geometry::landing, line_of_play::LineOfPlay,
    piece::Piece, threat,
};

/// One move of a line, with what comes before and after it.
pub(crate) struct Scene<'a> {
    pub(super) play: &'a LineOfPlay,
    pub(super) index: usize,
    pub(super) played: Move,
    pub(super) from: Square,
    /// The piece that moved, on its new square.
    pub(super) piece: Piece,
    pub(super) mover: Color,
    pub(super) before: &'a Chess,
    pub(super) after: &'a Chess,
    /// The threat that the move makes, and the one that it answers.
    pub makes: Option<Combination>,
    pub faces: Option<Combination>,
    pub is_zugzwang: bool,
    /// What the opponent would have played after a pass.
    pub intention: Option<UciMove>,
}

impl<'a> Scene<'a> {
    pub fn new(play: &'a LineOfPlay, index: usize) -> Option<Scene<'a>> {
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
            intention: None,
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
            Forks(one, other) => bears_on(one.square) && bears_on(other.square),
            Threatens(threat) => threat.opening_motif().is_some_and(|motif| {
                motif.is_plain_capture() && motif.pieces().iter().all(|piece| bears_on(piece.square))
            }),
            Prevents(wanted) => {
                wanted.to_move(self.after).map_or(true, |own| capture_gain(self.after, own) < 0)
            }
            Trades(role) => self.played.role() == *role && self.played.capture() == Some(*role),
            Checks(_) => self.after.is_check(),
            CastlesShort | CastlesLong => self.played.is_castle(),
            FleesCheck(_) | BlocksCheck(_) => true,
            Zugzwang => self.play.advantage() >= Cp(200),
            KingToPawn(pawn) => {
                self.piece.role == Role::King
                    && self.piece.square.distance(pawn.square) < self.from.distance(pawn.square)
            }
            Prepares(next) => with_turn_passed(self.after).is_some_and(|passed| {
                next.to_move(&passed).is_ok_and(|next| capture_gain(&passed, next) >= 0)
            }),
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
        let (mut forcing, quiet) = (self.forcing(), self.quiet());
        // A pawn seldom moves just to get away.
        if forcing.len() > 1 || quiet.iter().any(Purpose::is_striking) {
            forcing.retain(|purpose| !matches!(purpose, Purpose::Escapes(Role::Pawn, _)));
        }
        // A pawn that meets a pawn is said to challenge it.
        forcing.retain(|own| !matches!(own, Purpose::Attacks(piece) if piece.role == Role::Pawn && self.piece.role == Role::Pawn && self.new_board().attacks_from(self.piece.square).contains(piece.square)));
        if forcing.len() > 1 && quiet.iter().any(Purpose::is_striking) {
            forcing
                .iter()
                .rposition(Purpose::is_about_a_pawn)
                .into_iter()
                .for_each(|index| drop(forcing.remove(index)));
        }
        forcing.truncate(2);
        match forcing[..] {
            [] if quiet.is_empty() => vec![match self.later(1).zip(self.later(2)) {
                Some((reply, answer)) if !reply.is_capture() => {
                    Purpose::Plans(self.piece, [reply, answer].map(UciMove::from_chess960))
                }
                _ => Purpose::Moves(self.piece),
            }],
            [] => {
                let adds_little = |purpose: &Purpose| {
                    use Purpose::*;
                    purpose.is_vague()
                        || matches!(
                            (&quiet[0], purpose),
                            (Centralises(_) | Occupies(_) | Outpost(_), Activates(_) | ImprovesWorst(_))
                                | (Challenges(_) | Undermines(..) | Storms(_), GainsSpace(_))
                        )
                };
                // The second is the most striking of the rest.
                let rest = quiet.iter().skip(1).filter(|purpose| !adds_little(purpose));
                let second = rest.min_by_key(|purpose| !purpose.is_striking());
                Vec::from_iter(quiet.first().into_iter().chain(second).cloned())
            }
            [_] => {
                let is_urgent = forcing.iter().any(|own| {
                    !own.is_about_a_pawn()
                        && !matches!(
                            own,
                            Purpose::Attacks(_)
                                | Purpose::Tempo(_)
                                | Purpose::Pins(..)
                                | Purpose::OffersTrade(_)
                        )
                });
                let beside = quiet.into_iter().find(Purpose::is_striking);
                let place = usize::from(self.played.is_capture() || self.before.is_check() || is_urgent);
                forcing.splice(place..place, beside);
                forcing
            }
            _ => forcing,
        }
    }

    fn quiet(&self) -> Vec<Purpose> {
        let mut purposes = match self.played.role() {
            _ if self.played.is_promotion() => return Vec::new(),
            Role::King => self.of_king(),
            Role::Pawn => self.of_pawn(),
            _ => self.of_piece(),
        };
        let plan = Formation::followed_by(self.before, self.played)
            .map(|(formation, plan)| Purpose::Follows(formation, plan));
        let prevention =
            self.prevention().filter(|_| !purposes.iter().any(|own| matches!(own, Purpose::KeepsOut(..))));
        let place = usize::from(purposes.first().is_some_and(|first| !first.is_vague()));
        purposes.splice(place..place, plan.into_iter().chain(prevention));
        purposes
    }

    fn prevention(&self) -> Option<Purpose> {
        let (wanted, passed) = (self.intention?, with_turn_passed(self.before)?);
        let quiet = |position: &Chess| {
            wanted
                .to_move(position)
                .ok()
                .filter(|own| !own.is_capture() && own.role() != Role::King && !own.is_promotion())
        };
        let is_stopped =
            capture_gain(&passed, quiet(&passed)?) >= 0 && capture_gain(self.after, quiet(self.after)?) < 0;
        (is_stopped && self.later(1) != quiet(self.after)).then_some(Purpose::Prevents(wanted))
    }

    pub(super) fn old(&self) -> &Board {
        self.before.board()
    }

    pub(super) fn new_board(&self) -> &Board {
        self.after.board()
    }

    /// The engine's next moves: 1 is the reply, 2 the mover's own.
    pub(super) fn later(&self, plies: usize) -> Option<Move> {
        self.play.get(self.index + plies)
    }

    pub(super) fn is_taken(&self) -> bool {
        self.later(1).is_some_and(|reply| reply.is_capture() && reply.to() == self.piece.square)
    }
}
