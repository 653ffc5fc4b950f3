//! What decides endings: the kings, the race of the pawns, and the positions that are known wins or draws.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Role, Square};

use super::Features;
use crate::{
    idea::Idea,
    piece::Piece,
    structure::{self, is_in_square, passers},
};

pub(super) fn find(position: &Chess, loser: Color, features: &mut Features) {
    let (board, winner) = (position.board(), !loser);
    let Some((own, other)) =
        board.king_of(loser).zip(board.king_of(winner)).filter(|_| structure::is_ending(board))
    else {
        return;
    };
    let king = Piece { role: Role::King, square: other };
    let depth = winner.relative_rank(other.rank()).to_usize() as i32 - 3;
    if depth > 0 && board.by_piece(loser.pawn()).any() {
        features.add(Idea::KingEntry(king), 30 + 20 * depth.min(3));
    }
    if structure::is_pawn_ending(board) {
        let faces = own.distance(other) == 2 && (own.file() == other.file() || own.rank() == other.rank());
        if faces && position.turn() == loser {
            features.add(Idea::Opposition, 300);
        }
        if board
            .pawns()
            .single_square()
            .is_some_and(|pawn| board.color_at(pawn) == Some(winner) && is_key_square(other, pawn, winner))
        {
            features.add(Idea::KeySquare(king), 500);
        }
    }
    if let Some((steps, pawn)) = unstoppable(position, winner) {
        match unstoppable(position, loser) {
            None => features.add(Idea::OutOfSquare(Piece::pawn(pawn)), 450),
            Some((own_steps, _)) if steps < own_steps => features.add(Idea::LostRace(Piece::pawn(pawn)), 450),
            Some(_) => {}
        }
    }
    if has_only(board, Role::Rook) {
        rook_ending(board, loser, [own, other], features);
    }
    let pawns = |color: Color| board.by_piece(color.pawn()).count();
    if has_only(board, Role::Bishop)
        && (board.bishops() & Bitboard::LIGHT_SQUARES).count() == 1
        && pawns(loser) > pawns(winner)
    {
        features.add(Idea::OppositeBishops, 250);
    }
    if structure::has_wrong_bishop(board, loser) && board.bishops().any() {
        features.add(Idea::WrongBishop, 500);
    }
}

/// Whether each side has one piece of this kind, and no other.
fn has_only(board: &Board, role: Role) -> bool {
    let pieces = board.occupied() & !board.pawns() & !board.kings();
    pieces == board.by_role(role)
        && Color::ALL.into_iter().all(|color| (pieces & board.by_color(color)).count() == 1)
}

pub(crate) fn is_rooks_pawn(pawn: Square) -> bool {
    matches!(pawn.file(), File::A | File::H)
}

/// They are two ranks in front of the pawn, and from its fifth rank also one.
pub(crate) fn is_key_square(king: Square, pawn: Square, owner: Color) -> bool {
    let rank = |square: Square| owner.relative_rank(square.rank());
    let ahead = rank(king) - rank(pawn);
    !is_rooks_pawn(pawn)
        && king.file().distance(pawn.file()) <= 1
        && (ahead == 2 || ahead == 1 && rank(pawn) >= Rank::Fifth)
}

/// The passed pawn that nothing can stop and that queens first, with the plies that it needs.
fn unstoppable(position: &Chess, owner: Color) -> Option<(u32, Square)> {
    let board = position.board();
    let has_pieces = (board.by_color(!owner) & !board.pawns()).more_than_one();
    let runs = |pawn: &Square| {
        !has_pieces
            && !is_in_square(board, *pawn, owner, position.turn())
            && !structure::path(*pawn, owner).intersects(board.occupied())
    };
    let plies = |pawn: Square| {
        2 * pawn.rank().distance((!owner).backrank()).min(5) - u32::from(position.turn() == owner)
    };
    passers(board, owner).into_iter().filter(runs).map(|pawn| (plies(pawn), pawn)).min()
}

fn rook_ending(
    board: &Board,
    loser: Color,
    [own, other]: [Square; 2],
    features: &mut Features,
) -> Option<()> {
    let winner = !loser;
    let rook = Piece { role: Role::Rook, square: board.by_piece(winner.rook()).first()? };
    let parts = |pawn: &Square| (rook.square.file() - own.file()) * (rook.square.file() - pawn.file()) < 0;
    if passers(board, winner).into_iter().any(|pawn| parts(&pawn))
        && !board.pawns().intersects(Bitboard::from_file(rook.square.file()))
    {
        features.add(Idea::CutOff(rook), 110);
    }
    let pawn = board.pawns().single_square()?;
    let owner = board.color_at(pawn)?;
    let (rank, goal) =
        (owner.relative_rank(pawn.rank()), Square::from_coords(pawn.file(), (!owner).backrank()));
    if owner == winner
        && rank == Rank::Seventh
        && other == goal
        && own.file().distance(pawn.file()) >= 2
        && !is_rooks_pawn(pawn)
    {
        features.add(Idea::Lucena, 500);
    }
    let holds_sixth = owner.relative_rank(rook.square.rank()) == Rank::Sixth
        && owner.relative_rank(own.rank()) <= Rank::Fifth;
    if owner == loser && rank <= Rank::Fifth && other.distance(goal) <= 1 && holds_sixth {
        features.add(Idea::Philidor, 500);
    }
    Some(())
}
