//! The lasting features of a position: pawns, files, squares and the stage of the game.

use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, Color, File, Rank, Square, attacks};
use strum::IntoStaticStr;

fn ranks_ahead(square: Square, color: Color) -> Bitboard {
    let ahead = |rank: &Rank| color.relative_rank(*rank) > color.relative_rank(square.rank());
    Rank::ALL.into_iter().filter(ahead).fold(Bitboard::EMPTY, |all, rank| all | Bitboard::from_rank(rank))
}

fn neighbours(file: File) -> Bitboard {
    let beside = [-1, 1].into_iter().filter_map(|step| file.offset(step));
    beside.fold(Bitboard::EMPTY, |all, file| all | Bitboard::from_file(file))
}

pub(super) fn forward(square: Square, color: Color) -> Option<Square> {
    square.offset(color.fold_wb(8, -8))
}

/// The squares in front of `square` on its file.
pub(super) fn path(square: Square, color: Color) -> Bitboard {
    Bitboard::from_file(square.file()) & ranks_ahead(square, color)
}

pub(super) fn pawns_on(board: &Board, color: Color, file: File) -> Bitboard {
    board.by_piece(color.pawn()) & Bitboard::from_file(file)
}

pub(super) fn passers(board: &Board, color: Color) -> Bitboard {
    let is_free = |pawn: &Square| {
        let beside = neighbours(pawn.file()) & ranks_ahead(*pawn, color) & board.by_color(!color);
        ((beside | path(*pawn, color)) & board.pawns()).is_empty()
    };
    board.by_piece(color.pawn()).into_iter().filter(is_free).collect()
}

pub(super) fn isolated(board: &Board, color: Color) -> Bitboard {
    let pawns = board.by_piece(color.pawn());
    pawns.into_iter().filter(|pawn| (neighbours(pawn.file()) & pawns).is_empty()).collect()
}

/// The pawns whose neighbours have all gone past, and that an enemy pawn keeps from following them.
pub(super) fn backward(board: &Board, color: Color) -> Bitboard {
    let pawns = board.by_piece(color.pawn());
    let lags = |pawn: &Square| {
        (neighbours(pawn.file()) & pawns).is_subset(ranks_ahead(*pawn, color))
            && forward(*pawn, color).is_some_and(|front| pawn_attacks(board, !color).contains(front))
    };
    pawns.into_iter().filter(lags).collect()
}

pub(super) fn pawn_attacks(board: &Board, color: Color) -> Bitboard {
    let pawns = board.by_piece(color.pawn()).into_iter();
    pawns.fold(Bitboard::EMPTY, |all, pawn| all | attacks::pawn_attacks(color, pawn))
}

/// A square that no pawn of `color`'s opponent can ever attack.
pub(super) fn is_hole(board: &Board, square: Square, color: Color) -> bool {
    (neighbours(square.file()) & ranks_ahead(square, color) & board.by_piece((!color).pawn())).is_empty()
}

/// An advanced square off the edge that a pawn guards, and that no enemy pawn can ever attack.
pub(super) fn is_outpost(board: &Board, square: Square, color: Color) -> bool {
    (Rank::Fourth..=Rank::Sixth).contains(&color.relative_rank(square.rank()))
        && !matches!(square.file(), File::A | File::H)
        && pawn_attacks(board, color).contains(square)
        && is_hole(board, square, color)
}

pub(super) fn has_bishop_pair(board: &Board, color: Color) -> bool {
    let bishops = board.by_piece(color.bishop());
    bishops.intersects(Bitboard::LIGHT_SQUARES) && bishops.intersects(Bitboard::DARK_SQUARES)
}

/// The knights and bishops that are still on their first rank.
pub(super) fn undeveloped(board: &Board, color: Color) -> Bitboard {
    (board.knights() | board.bishops()) & board.by_color(color) & Bitboard::from_rank(color.backrank())
}

/// The squares that the piece on `square` could go to, without those that enemy pawns guard.
pub(super) fn scope(board: &Board, square: Square) -> usize {
    board.color_at(square).map_or(0, |color| {
        (board.attacks_from(square) & !board.by_color(color) & !pawn_attacks(board, !color)).count()
    })
}

/// In king's steps, from the four central squares.
pub(super) fn distance_to_centre(square: Square) -> u32 {
    Bitboard::CENTER.into_iter().map(|centre| centre.distance(square)).min().unwrap_or(0)
}

/// A king that sits on a wing, on one of its first two ranks.
pub(super) fn sheltered_king(board: &Board, color: Color) -> Option<Square> {
    board.king_of(color).filter(|king| {
        !matches!(king.file(), File::D | File::E) && color.relative_rank(king.rank()) <= Rank::Second
    })
}

/// The squares round a king, and those in front of them.
pub(super) fn shelter(king: Square, color: Color) -> Bitboard {
    attacks::king_attacks(king) | forward(king, color).map_or(Bitboard::EMPTY, attacks::king_attacks)
}

pub(super) fn has_queen(board: &Board, color: Color) -> bool {
    board.by_piece(color.queen()).any()
}

/// So little is left that a king may come out.
pub(super) fn is_ending(board: &Board) -> bool {
    let pieces = board.occupied() & !board.pawns() & !board.kings();
    pieces.count() <= if board.queens().any() { 2 } else { 6 }
}

pub(super) fn is_pawn_ending(board: &Board) -> bool {
    board.occupied() == board.pawns() | board.kings()
}

/// Whether the enemy king could catch this pawn in a straight race.
pub(super) fn is_in_square(board: &Board, pawn: Square, color: Color, turn: Color) -> bool {
    let goal = Square::from_coords(pawn.file(), (!color).backrank());
    // From its first square a pawn takes two steps at once.
    let steps = pawn.distance(goal).min(5);
    board.king_of(!color).is_some_and(|king| king.distance(goal) <= steps + u32::from(turn != color))
}

/// Whether `side` has only pawns of one rook's file and bishops that cannot attack its corner, where the other king stands.
pub(super) fn has_wrong_bishop(board: &Board, side: Color) -> bool {
    let men = board.by_color(side) & !board.kings();
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::from_coords(file, (!side).backrank());
        let other_colour = if corner.is_light() { Bitboard::DARK_SQUARES } else { Bitboard::LIGHT_SQUARES };
        let pawns = men & board.pawns() & Bitboard::from_file(file);
        pawns.any()
            && men.is_subset(pawns | (board.bishops() & other_colour))
            && board.by_color(!side).count() == 1
            && board.king_of(!side).is_some_and(|king| king.distance(corner) <= 1)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Wing {
    Queenside,
    Centre,
    Kingside,
}

impl Wing {
    pub fn of(file: File) -> Wing {
        match file {
            File::A | File::B | File::C => Wing::Queenside,
            File::D | File::E => Wing::Centre,
            File::F | File::G | File::H => Wing::Kingside,
        }
    }
}
