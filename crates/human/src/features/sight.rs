//! What is worked out once for a position, and the digits that the features are spelt in.

use kibitz_chess::tactics::material_balance;
use shakmaty::{Bitboard, Board, ByColor, Color, File, Move, Position, Rank, Role, Square, attacks};

use super::{
    rows::{Digit, band},
    tactics::{all_pinned, swap},
};
use crate::situation::Situation;

/// The squares that one side attacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    pub by_role: [Bitboard; 6],
    pub once: Bitboard,
    pub twice: Bitboard,
    /// Summed over the pieces.
    pub mobility: usize,
}

impl Reach {
    pub fn of(board: &Board, color: Color) -> Reach {
        let mut reach = Reach::default();
        for role in Role::ALL {
            for square in board.by_piece(role.of(color)) {
                let attacked = attacks::attacks(square, role.of(color), board.occupied());
                reach.by_role[role as usize - 1] |= attacked;
                reach.twice |= reach.once & attacked;
                reach.once |= attacked;
                reach.mobility +=
                    if role == Role::Pawn { 0 } else { (attacked & !board.by_color(color)).count() };
            }
        }
        reach
    }

    /// The cheapest attacker, or none.
    pub fn least(&self, square: Square) -> Digit {
        (self.by_role.iter().position(|attacked| attacked.contains(square)).unwrap_or(6), 7)
    }

    pub fn count(&self, square: Square) -> Digit {
        (usize::from(self.once.contains(square)) + usize::from(self.twice.contains(square)), 3)
    }
}

/// The pieces of `color` that could be taken at a profit, and the largest such profit.
pub(super) fn endangered(board: &Board, color: Color, enemy: &Reach) -> (Bitboard, i32) {
    let attacked = board.by_color(color) & enemy.once & !board.kings();
    attacked.into_iter().fold((Bitboard::EMPTY, 0), |(pieces, most), square| {
        let loss =
            board.role_at(square).map_or(0, |role| swap(board, square, role, !color, board.occupied()));
        (if loss > 0 { pieces.with(square) } else { pieces }, most.max(loss))
    })
}

pub struct Sight<'a> {
    pub(super) situation: &'a Situation,
    pub(super) board: &'a Board,
    pub(super) us: Color,
    pub(super) reach: ByColor<Reach>,
    pub(super) endangered: ByColor<Bitboard>,
    /// The most that each side stands to lose at once.
    pub at_stake: ByColor<i32>,
    pub(super) pinned: Bitboard,
    pub(super) kings: ByColor<Square>,
    pub(super) phase: Digit,
    pub balance: i32,
}

impl<'a> Sight<'a> {
    pub fn new(situation: &'a Situation) -> Sight<'a> {
        let (board, us) = (situation.position.board(), situation.position.turn());
        let reach = ByColor::new_with(|color| Reach::of(board, color));
        let danger = ByColor::new_with(|color| endangered(board, color, &reach[!color]));
        let pieces = (board.occupied() & !board.pawns()).count();
        Sight {
            situation,
            board,
            us,
            reach,
            endangered: danger.map(|(pieces, _)| pieces),
            at_stake: danger.map(|(_, most)| most),
            pinned: all_pinned(board),
            kings: ByColor::new_with(|color| board.king_of(color).unwrap_or(Square::A1)),
            phase: (if pieces <= 8 { 2 } else { usize::from(situation.ply() >= 20 || pieces <= 12) }, 3),
            balance: material_balance(board, us),
        }
    }

    fn seen(&self, square: Square) -> Square {
        self.us.fold_wb(square, square.flip_vertical())
    }

    pub(super) fn square(&self, square: Square) -> Digit {
        (usize::from(self.seen(square)), 64)
    }

    /// Where `square` lies from `origin`, to at most `REACH` squares each way.
    pub(super) fn offset<const REACH: i32>(&self, square: Square, origin: Square) -> Digit {
        let (square, origin, side) = (self.seen(square), self.seen(origin), 2 * REACH + 1);
        let [across, along] = [square.file() - origin.file(), square.rank() - origin.rank()]
            .map(|step| step.clamp(-REACH, REACH) + REACH);
        ((across * side + along) as usize, (side * side) as usize)
    }

    /// One of twelve kinds of piece: the mover's six, then the opponent's.
    pub(super) fn piece_at(&self, square: Square) -> Digit {
        (
            self.board
                .piece_at(square)
                .map_or(0, |piece| piece.role as usize - 1 + 6 * usize::from(piece.color != self.us)),
            12,
        )
    }

    pub(super) fn role_at(&self, square: Square) -> Digit {
        role(self.board.role_at(square).unwrap_or(Role::Pawn))
    }

    /// The piece with both its squares, counting only the moves that such a piece can make.
    pub(super) fn route(&self, played: Move) -> Digit {
        const FIRST: [usize; 6] = [0, 4, 12, 25, 39, 66];
        let (from, to) = squares(played);
        let (from, to) = (self.seen(from), self.seen(to));
        let choice = match played.role() {
            _ if played.is_castle() => 8 + usize::from(to > from),
            Role::Pawn => {
                if from.distance(to) == 2 {
                    3
                } else {
                    (to.file() - from.file() + 1) as usize
                }
            }
            role => (attacks::attacks(from, role.of(Color::White), Bitboard::EMPTY)
                & Bitboard((1 << u32::from(to)) - 1))
            .count(),
        };
        (usize::from(from) * 76 + FIRST[played.role() as usize - 1] + choice, 64 * 76)
    }

    pub(super) fn lead(&self) -> Digit {
        band(self.balance, [-4, -1, 2, 5])
    }

    /// Whether a pawn of `color` on `square` would be a passed pawn.
    pub(super) fn is_passed(&self, square: Square, color: Color) -> bool {
        let is_ahead = |pawn: Square| {
            pawn.file().distance(square.file()) <= 1
                && color.relative_rank(pawn.rank()) > color.relative_rank(square.rank())
        };
        !self.board.by_piece((!color).pawn()).into_iter().any(is_ahead)
    }

    pub(super) fn rank(&self, square: Square) -> Digit {
        (usize::from(self.us.relative_rank(square.rank())), Rank::ALL.len())
    }

    /// Whose pawns stand on a file.
    pub(super) fn file_pawns(&self, file: File) -> Digit {
        let has =
            |color: Color| usize::from((self.board.by_piece(color.pawn()) & Bitboard::from_file(file)).any());
        (has(self.us) + 2 * has(!self.us), 4)
    }
}

pub(super) fn role(role: Role) -> Digit {
    (role as usize - 1, 6)
}

/// The captured piece. `King` stands for no capture, since a king is never captured.
pub(super) fn captured(played: Move) -> Digit {
    role(played.capture().unwrap_or(Role::King))
}

pub(super) fn gain(pawns: i32) -> Digit {
    band(pawns, [-5, -2, -1, 0, 1, 2, 4, 6])
}

pub(super) fn stake(pawns: i32) -> Digit {
    band(pawns, [1, 2, 4, 6])
}

/// Castling counts as the king's step.
pub(super) fn squares(played: Move) -> (Square, Square) {
    let from = played.from().unwrap_or(played.to());
    (
        from,
        played
            .castling_side()
            .map_or(played.to(), |side| Square::from_coords(side.king_to_file(), from.rank())),
    )
}
