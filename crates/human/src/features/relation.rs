//! How pieces and candidate moves stand to each other, which steers the attention between them.

use shakmaty::{Bitboard, Move, Square, attacks};

use super::sight::{Sight, role, squares};

/// Twelve pieces, the moves of six, and the whole situation.
const KINDS: usize = 19;
const FIRST_MOVE: usize = 12;
const OFFSETS: usize = 15 * 15;
const BLOCKS: [usize; 3] = [4 * 2 * OFFSETS, KINDS * KINDS * 4, 2 * KINDS * 16];
pub const RELATIONS: usize = BLOCKS[0] + BLOCKS[1] + BLOCKS[2];

/// Rows of a table of [`RELATIONS`].
pub type Relation = [u16; 3];

/// A piece where it stands, or where a move would put it.
#[derive(Clone, Copy)]
pub struct Token {
    kind: usize,
    /// The mover's pawns, the opponent's, other pieces, or moves.
    class: usize,
    is_move: bool,
    /// The square from the mover's side, numbered on a board wide enough that the difference of two places
    /// identifies their offset.
    place: usize,
    square: Square,
    reach: Bitboard,
    origin: Square,
    former_reach: Bitboard,
}

impl Token {
    pub fn whole(sight: &Sight) -> Token {
        let (reach, former_reach) = (Bitboard::EMPTY, Bitboard::EMPTY);
        Token { kind: KINDS - 1, reach, former_reach, ..Token::piece(sight, sight.kings[sight.us]) }
    }

    pub fn piece(sight: &Sight, square: Square) -> Token {
        let kind = sight.piece_at(square).0;
        let (seen, reach) = (sight.square(square).0, sight.board.attacks_from(square));
        Token {
            kind,
            class: if sight.board.pawns().contains(square) { kind / 6 } else { 2 },
            is_move: false,
            place: seen / 8 * 15 + seen % 8,
            square,
            reach,
            origin: square,
            former_reach: reach,
        }
    }

    pub fn candidate(sight: &Sight, played: Move) -> Token {
        let (from, to) = squares(played);
        let piece = played.promotion().unwrap_or(played.role()).of(sight.us);
        Token {
            kind: FIRST_MOVE + role(played.role()).0,
            class: 3,
            is_move: true,
            reach: attacks::attacks(to, piece, sight.board.occupied().without(from)),
            origin: from,
            former_reach: sight.board.attacks_from(from),
            ..Token::piece(sight, to)
        }
    }

    #[inline(always)]
    pub fn relation(&self, other: &Token) -> Relation {
        let bits = |flags: &[bool]| flags.iter().fold(0, |bits, flag| 2 * bits + usize::from(*flag));
        let offset = OFFSETS / 2 + other.place - self.place;
        let contact = bits(&[self.reach.contains(other.square), other.reach.contains(self.square)]);
        let past = bits(&[
            self.origin == other.origin,
            other.reach.contains(self.origin),
            self.former_reach.contains(other.square),
            (self.reach & other.reach).any(),
        ]);
        [
            (2 * self.class + usize::from(other.is_move)) * OFFSETS + offset,
            BLOCKS[0] + (self.kind * KINDS + other.kind) * 4 + contact,
            BLOCKS[0] + BLOCKS[1] + (usize::from(self.is_move) * KINDS + other.kind) * 16 + past,
        ]
        .map(|row| row as u16)
    }
}
