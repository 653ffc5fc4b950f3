//! The safety of the king, while the other side has a queen.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Role, Square};

use super::Features;
use crate::{
    idea::Idea,
    piece::Piece,
    structure::{has_queen, is_ending, pawns_on, shelter},
};

/// Before this move nobody could have castled yet.
const FIRST_MOVE_TO_CASTLE: u32 = 7;

pub(super) fn find(position: &Chess, loser: Color, features: &mut Features) {
    let board = position.board();
    let Some(king) = board.king_of(loser).filter(|_| has_queen(board, !loser) && !is_ending(board)) else {
        return;
    };
    let is_open = |file: &File| pawns_on(board, loser, *file).is_empty();
    let open_centre = [File::D, File::E].into_iter().filter(is_open).count() as i32;
    if position.castles().has_color(loser) {
        if position.fullmoves().get() >= FIRST_MOVE_TO_CASTLE {
            features.add(Idea::Uncastled, 20 + 20 * open_centre);
        }
    } else if matches!(king.file(), File::D | File::E) || is_rook_shut_in(board, king, loser) {
        features.add(Idea::LostCastling, 70 + 20 * open_centre);
    } else {
        for file in [-1, 0, 1].into_iter().filter_map(|step| king.file().offset(step)) {
            if (pawns_on(board, loser, file) & shelter(king, loser)).is_empty()
                && !matches!(file, File::D | File::E)
            {
                features.add(Idea::ExposedKing(file), exposure(board, king, loser, file));
            }
        }
    }
    if let Some(pawn) = loosening(position, king, loser) {
        features.add(Idea::LooseKing(Piece::pawn(pawn)), 45);
    }
    // A side does not storm with the pawns that shelter its own king.
    if !position.castles().has_color(loser)
        && board.king_of(!loser).is_some_and(|other| other.file().distance(king.file()) >= 2)
    {
        let storms = |pawn: &Square| {
            pawn.file().distance(king.file()) <= 1
                && (!loser).relative_rank(pawn.rank()) >= Rank::Fourth
                && !matches!(pawn.file(), File::D | File::E)
        };
        for pawn in board.by_piece((!loser).pawn()).into_iter().filter(storms) {
            features.add(
                Idea::Storm(Piece::pawn(pawn)),
                22 * ((!loser).relative_rank(pawn.rank()).to_usize() as i32 - 2),
            );
        }
    }
    if let Some(cost) = attack(board, king, loser) {
        features.add(Idea::Attack, cost);
    }
}

/// The f-pawn off its square, or the g-pawn two steps on, beside a king that stands or would castle behind them.
fn loosening(position: &Chess, king: Square, loser: Color) -> Option<Square> {
    let (board, rank) = (position.board(), |pawn: Square| loser.relative_rank(pawn.rank()));
    let is_loose = |pawn: &Square| match pawn.file() {
        File::F => rank(*pawn) == Rank::Third || rank(*pawn) == Rank::Fourth && king.file() == File::E,
        file => file == File::G && rank(*pawn) == Rank::Fourth,
    };
    let is_open = |pawn: &Square| pawns_on(board, loser, pawn.file()).count() == 1;
    board
        .by_piece(loser.pawn())
        .into_iter()
        .filter(is_open)
        .find(is_loose)
        .filter(|_| king.file() >= File::E && rank(king) == Rank::First)
}

/// The king has stepped aside on its first rank, with a rook still in the corner beyond it.
fn is_rook_shut_in(board: &Board, king: Square, loser: Color) -> bool {
    let corner = Square::from_coords(File::H, loser.backrank());
    king == Square::from_coords(File::F, loser.backrank()) && board.piece_at(corner) == Some(loser.rook())
}

fn exposure(board: &Board, king: Square, loser: Color, file: File) -> i32 {
    let is_gone = |color: Color| i32::from(pawns_on(board, color, file).is_empty());
    let is_used = (board.rooks_and_queens() & board.by_color(!loser)).intersects(Bitboard::from_file(file));
    let cost = 15 + 15 * is_gone(loser) + 15 * is_gone(!loser) + 20 * i32::from(is_used);
    if file == king.file() { 2 * cost } else { cost }
}

/// An attack needs two pieces, and grows with the square of their weight.
fn attack(board: &Board, king: Square, loser: Color) -> Option<i32> {
    let zone = shelter(king, loser).with(king);
    let weight = |square: Square| {
        let hits = (board.attacks_from(square) & zone).count().min(3) as i32;
        let own = match board.role_at(square)? {
            Role::Queen => 4,
            Role::Rook => 3,
            _ => 2,
        };
        (hits > 0).then_some(own + hits - 1)
    };
    let attackers = Vec::from_iter(
        (board.by_color(!loser) & !board.pawns() & !board.kings()).into_iter().filter_map(weight),
    );
    let guards = (board.by_color(loser) & !board.pawns() & !board.kings() & zone).count() as i32;
    let force =
        attackers.iter().sum::<i32>() + (board.by_piece((!loser).pawn()) & zone).count() as i32 - guards;
    (attackers.len() >= 2 && force >= 5).then_some((force * force).min(200))
}
