//! Weak pawns, passed pawns and space.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Square};

use super::Features;
use crate::{
    idea::Idea,
    piece::Piece,
    structure::{self, forward, is_ending, passers, pawn_attacks, pawns_on},
};

/// What a passed pawn is worth on each rank, with pieces on the board.
const PASSED: [i32; 8] = [0, 15, 15, 25, 50, 95, 170, 0];

pub(super) fn find(position: &Chess, loser: Color, features: &mut Features) {
    let (board, winner) = (position.board(), !loser);
    for pawn in passers(board, winner) {
        let worth = passed_worth(board, pawn, winner);
        features.add(
            Idea::PassedPawn(Piece::pawn(pawn)),
            if is_blockaded(board, pawn, winner) { worth / 2 } else { worth },
        );
    }
    let own_passers = passers(board, loser);
    for pawn in own_passers
        .into_iter()
        .filter(|pawn| is_blockaded(board, *pawn, loser) && loser.relative_rank(pawn.rank()) >= Rank::Fifth)
    {
        features.add(Idea::Blockaded(Piece::pawn(pawn)), passed_worth(board, pawn, loser) / 2);
    }

    let isolated = structure::isolated(board, loser);
    let is_exposed = |pawn: Square| i32::from(pawns_on(board, winner, pawn.file()).is_empty());
    for pawn in isolated & !own_passers {
        features.add(Idea::IsolatedPawn(Piece::pawn(pawn)), 16 + 10 * is_exposed(pawn));
    }
    for file in File::ALL.into_iter().filter(|file| pawns_on(board, loser, *file).more_than_one()) {
        features.add(
            Idea::DoubledPawns(file),
            if isolated.intersects(Bitboard::from_file(file)) { 40 } else { 22 },
        );
    }
    for pawn in
        (structure::backward(board, loser) & !isolated).into_iter().filter(|pawn| is_exposed(*pawn) > 0)
    {
        features.add(Idea::BackwardPawn(Piece::pawn(pawn)), 22);
    }

    if !is_ending(board) {
        let central = |color: Color| (board.by_piece(color.pawn()) & Bitboard::CENTER).count() as i32;
        if central(winner) > central(loser) {
            features.add(Idea::Centre, 25 * (central(winner) - central(loser)));
        }
        let cramps = |pawn: &Square| {
            winner.relative_rank(pawn.rank()) >= Rank::Fifth && (File::C..=File::F).contains(&pawn.file())
        };
        for pawn in (board.by_piece(winner.pawn())
            & pawn_attacks(board, winner)
            & !pawn_attacks(board, loser)
            & !passers(board, winner))
        .into_iter()
        .filter(cramps)
        {
            features.add(Idea::Cramped(Piece::pawn(pawn)), 25);
        }
    }
}

fn passed_worth(board: &Board, pawn: Square, owner: Color) -> i32 {
    PASSED[owner.relative_rank(pawn.rank()).to_usize()] * if is_ending(board) { 3 } else { 2 } / 2
}

fn is_blockaded(board: &Board, pawn: Square, owner: Color) -> bool {
    forward(pawn, owner).is_some_and(|front| board.by_color(!owner).contains(front))
}
