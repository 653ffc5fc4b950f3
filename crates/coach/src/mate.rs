//! The mates that have names, told apart by the final position.

use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, Chess, Color, File, Move, Position, Rank, Role, Square, attacks};
use strum::{IntoStaticStr, VariantArray};

use crate::{line_of_play::LineOfPlay, piece::Piece};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
pub enum MatePattern {
    #[strum(serialize = "smotheredMate")]
    Smothered,
    #[strum(serialize = "backRankMate")]
    BackRank,
    #[strum(serialize = "anastasiaMate")]
    Anastasia,
    #[strum(serialize = "hookMate")]
    Hook,
    #[strum(serialize = "arabianMate")]
    Arabian,
    #[strum(serialize = "bodenMate")]
    Boden,
    #[strum(serialize = "doubleBishopMate")]
    DoubleBishop,
    #[strum(serialize = "epauletteMate")]
    Epaulette,
    #[strum(serialize = "dovetailMate")]
    Dovetail,
    #[strum(serialize = "swallowstailMate")]
    SwallowsTail,
    #[strum(serialize = "killBoxMate")]
    KillBox,
    #[strum(serialize = "operaMate")]
    Opera,
    #[strum(serialize = "pillsburysMate")]
    Pillsbury,
    #[strum(serialize = "morphysMate")]
    Morphy,
    #[strum(serialize = "cornerMate")]
    Corner,
}

impl MatePattern {
    /// The first that fits, of a position in which the side to move is mated.
    pub(super) fn of(mated: &Chess) -> Option<MatePattern> {
        let (board, loser) = (mated.board(), mated.turn());
        let king = board.king_of(loser)?;
        mated.checkers().into_iter().find_map(|square| {
            let net = Net { board, loser, king, checker: Piece::at(mated, square)? };
            MatePattern::VARIANTS.iter().copied().find(|pattern| net.is(*pattern))
        })
    }
}

/// Of a line that ends in mate. One that is fought out along the back rank is a back-rank mate, whatever else bears on the pawns.
pub(super) fn pattern_of(play: &LineOfPlay) -> Option<MatePattern> {
    let (mated, loser) = (play.before(play.len()), !play.winner);
    let (board, home) = (mated.board(), Bitboard::from_rank(loser.backrank()));
    let king = board.king_of(loser).filter(|king| home.contains(*king));
    let is_walled_in = king
        .is_some_and(|king| (attacks::king_attacks(king) & !home & !board.by_piece(loser.pawn())).is_empty());
    let is_on_the_rank = |played: Move| home.contains(played.to()) && played.role() == Role::Rook;
    let mut own = play.own(play.len()).filter_map(|index| play.get(index));
    let is_fought_there = is_walled_in && play.own(play.len()).count() > 1 && own.all(is_on_the_rank);
    MatePattern::of(mated).or(is_fought_there.then_some(MatePattern::BackRank))
}

struct Net<'a> {
    board: &'a Board,
    loser: Color,
    king: Square,
    checker: Piece,
}

impl Net<'_> {
    fn is(&self, pattern: MatePattern) -> bool {
        let Piece { role, square } = self.checker;
        let (touches, is_heavy) = (self.king.distance(square) == 1, matches!(role, Role::Rook | Role::Queen));
        let is_straight = square.file() == self.king.file() || square.rank() == self.king.rank();
        let is_cornered = Bitboard::CORNERS.contains(self.king);
        let backed_by = |role| self.covering(square) & self.board.by_role(role);
        match pattern {
            MatePattern::Smothered => role == Role::Knight && self.flights().is_empty(),
            MatePattern::BackRank => {
                let home = Bitboard::from_rank(self.loser.backrank());
                // Where the squares in front are attacked too, the king's own pieces are not what mates it.
                let is_wall =
                    |front: Square| !self.flights().contains(front) && self.covering(front).is_empty();
                let is_walled_in = (attacks::king_attacks(self.king) & !home).into_iter().all(is_wall);
                is_heavy && home.contains(self.king) && home.contains(square) && is_walled_in
            }
            MatePattern::Anastasia => {
                let on_the_side = matches!(self.king.file(), File::A | File::H) && !is_cornered;
                is_heavy
                    && on_the_side
                    && square.file() == self.king.file()
                    && self.held_by(Role::Knight) >= 2
            }
            MatePattern::Hook => {
                let is_anchored = |knight: Square| {
                    self.king.distance(knight) == 1 && self.covering(knight).intersects(self.board.pawns())
                };
                role == Role::Rook && touches && backed_by(Role::Knight).into_iter().any(is_anchored)
            }
            MatePattern::Arabian => {
                let is_opposite = |knight: Square| self.offset(knight) == (2, 2);
                role == Role::Rook
                    && touches
                    && is_cornered
                    && backed_by(Role::Knight).into_iter().any(is_opposite)
            }
            MatePattern::Boden => self.other_bishop().is_some_and(|other| self.cross(other)),
            MatePattern::DoubleBishop => self.other_bishop().is_some_and(|other| !self.cross(other)),
            MatePattern::Epaulette => {
                let (files, ranks) = self.offset(square);
                let shoulders = if files == 0 { [(-1, 0), (1, 0)] } else { [(0, -1), (0, 1)] };
                role == Role::Queen
                    && is_straight
                    && files + ranks >= 2
                    && self.is_on_edge()
                    && self.blocked(shoulders)
            }
            MatePattern::Dovetail => {
                let (file, rank) = self.away();
                role == Role::Queen && touches && !is_straight && self.blocked([(file, 0), (0, rank)])
            }
            MatePattern::SwallowsTail => {
                let (file, rank) = self.away();
                let tails = if file == 0 { [(-1, rank), (1, rank)] } else { [(file, -1), (file, 1)] };
                role == Role::Queen && touches && is_straight && self.blocked(tails)
            }
            MatePattern::KillBox => {
                let is_across = |queen: Square| {
                    queen.file().distance(square.file()) == 2
                        && queen.rank().distance(square.rank()) == 2
                        && self.offset(queen).0 + self.offset(queen).1 == 3
                };
                role == Role::Rook && touches && backed_by(Role::Queen).into_iter().any(is_across)
            }
            MatePattern::Opera => {
                // The bishop does two jobs: it guards the rook and keeps the king from leaving the edge.
                let bishops = backed_by(Role::Bishop);
                let mut exits = self.flights().without(self.checker.square).into_iter();
                role == Role::Rook
                    && touches
                    && self.is_on_edge()
                    && exits.any(|exit| (self.covering(exit) & bishops).any())
            }
            MatePattern::Pillsbury => {
                role == Role::Rook && !touches && self.is_on_edge() && self.held_by(Role::Bishop) >= 1
            }
            MatePattern::Morphy => role == Role::Bishop && is_cornered && self.held_by(Role::Rook) >= 1,
            MatePattern::Corner => {
                role == Role::Knight
                    && is_cornered
                    && self.held_by(Role::Rook) + self.held_by(Role::Queen) >= 1
            }
        }
    }

    /// The squares beside the king that its own pieces leave free.
    fn flights(&self) -> Bitboard {
        attacks::king_attacks(self.king) & !self.board.by_color(self.loser)
    }

    fn covering(&self, square: Square) -> Bitboard {
        self.board.attacks_to(square, !self.loser, self.board.occupied().without(self.king))
    }

    /// How many flight squares a piece of this kind takes away that the checker does not.
    fn held_by(&self, role: Role) -> usize {
        let is_held = |flight: &Square| {
            let covering = self.covering(*flight);
            !covering.contains(self.checker.square) && covering.intersects(self.board.by_role(role))
        };
        self.flights().without(self.checker.square).into_iter().filter(is_held).count()
    }

    fn is_on_edge(&self) -> bool {
        matches!(self.king.file(), File::A | File::H)
            || matches!(self.king.rank(), Rank::First | Rank::Eighth)
    }

    fn offset(&self, square: Square) -> (u32, u32) {
        (self.king.file().distance(square.file()), self.king.rank().distance(square.rank()))
    }

    /// The direction from the checker to the king.
    fn away(&self) -> (i32, i32) {
        let Piece { square, .. } = self.checker;
        ((self.king.file() - square.file()).signum(), (self.king.rank() - square.rank()).signum())
    }

    /// Whether the king's own pieces stand on both of these squares, given as steps from it.
    fn blocked(&self, steps: [(i32, i32); 2]) -> bool {
        steps.into_iter().all(|(file, rank)| {
            let square = self.king.file().offset(file).zip(self.king.rank().offset(rank));
            square.is_some_and(|(file, rank)| {
                self.board.color_at(Square::from_coords(file, rank)) == Some(self.loser)
            })
        })
    }

    /// The second bishop, where two of them mate with no other help.
    fn other_bishop(&self) -> Option<Square> {
        let bishops = self.board.by_piece((!self.loser).bishop());
        let is_theirs = self.flights().into_iter().all(|flight| self.covering(flight).intersects(bishops));
        let other = bishops.without(self.checker.square).single_square();
        other.filter(|_| self.checker.role == Role::Bishop && is_theirs && self.held_by(Role::Bishop) >= 1)
    }

    fn cross(&self, other: Square) -> bool {
        (other.file() < self.king.file()) != (self.checker.square.file() < self.king.file())
    }
}
