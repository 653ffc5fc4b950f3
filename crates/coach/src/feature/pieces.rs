//! Pieces that are out of play or tied down, and the other side's that are well placed.

use kibitz_chess::tactics::value;
use shakmaty::{Bitboard, Chess, Color, File, Position, Rank, Role, Square};

use super::Features;
use crate::{
    geometry::{bearing_on, pin_on},
    idea::Idea,
    piece::Piece,
    structure::{self, has_bishop_pair, is_ending, pawn_attacks, scope},
};

/// After this move a piece on the first rank is out of play rather than undeveloped.
const LAST_MOVE_OF_OPENING: u32 = 18;

pub(super) fn find(position: &Chess, loser: Color, features: &mut Features) {
    let board = position.board();
    if has_bishop_pair(board, !loser) && !has_bishop_pair(board, loser) {
        features.add(Idea::BishopPair, 40);
    }
    let men = |color: Color| {
        (board.by_color(color) & !board.kings()).into_iter().filter_map(|square| Piece::at(position, square))
    };
    men(loser).for_each(|piece| held_back(position, loser, piece, features));
    men(!loser).for_each(|piece| well_placed(position, !loser, piece, features));
}

fn held_back(position: &Chess, owner: Color, piece: Piece, features: &mut Features) {
    let (board, Piece { role, square }) = (position.board(), piece);
    match pin_on(position, square) {
        Some((behind, _))
            if behind.role == Role::King
                && role == Role::Pawn
                && bearing_on(position, square, !owner).more_than_one() =>
        {
            features.add(Idea::Pinned(piece, behind), 45)
        }
        Some((behind, _)) if behind.role == Role::King && role != Role::Pawn => {
            features.add(Idea::Pinned(piece, behind), 50)
        }
        Some((behind, _)) if behind.role == Role::Queen && role != Role::Pawn => {
            features.add(Idea::Pinned(piece, behind), 25)
        }
        _ => {}
    }
    if role == Role::Pawn {
        return;
    }
    let needs_it = |ward: &Piece| {
        let attackers = bearing_on(position, ward.square, !owner);
        let is_cheaper = |attacker| {
            board.role_at(attacker).is_some_and(|own| own != Role::King && value(own) < value(ward.role))
        };
        attackers.any()
            && !attackers.into_iter().any(is_cheaper)
            && !bearing_on(position, ward.square, owner).more_than_one()
    };
    let mut wards = (board.attacks_from(square) & board.by_color(owner) & !board.kings())
        .into_iter()
        .filter_map(|ward| Piece::at(position, ward));
    if let Some(ward) = wards.find(needs_it) {
        features.add(Idea::TiedDown(piece, ward), if is_ending(board) { 28 } else { 13 });
    }

    let is_opening = position.fullmoves().get() <= LAST_MOVE_OF_OPENING && !is_ending(board);
    let squares = scope(board, square);
    let is_ahead = |pawn: &Square| owner.relative_rank(pawn.rank()) > owner.relative_rank(square.rank());
    let own_pawns = board.by_piece(owner.pawn());
    match role {
        _ if is_opening && structure::undeveloped(board, owner).contains(square) => {
            features.add(Idea::Undeveloped(piece), 24)
        }
        Role::Bishop
            if squares <= 3
                && (board.attacks_from(square) & own_pawns).into_iter().filter(is_ahead).count() >= 2 =>
        {
            features.add(Idea::BadBishop(piece), 32)
        }
        Role::Knight | Role::Bishop if squares <= 2 => {
            features.add(Idea::PassivePiece(piece), 45 - 10 * squares as i32)
        }
        Role::Queen if squares <= 3 && !is_opening => features.add(Idea::PassivePiece(piece), 25),
        Role::Rook if squares <= 2 && !is_opening => {
            features.add(Idea::PassivePiece(piece), if is_ending(board) { 45 } else { 20 })
        }
        _ => {}
    }
}

fn well_placed(position: &Chess, owner: Color, piece: Piece, features: &mut Features) {
    let (board, Piece { role, square }) = (position.board(), piece);
    let (rank, file) = (owner.relative_rank(square.rank()), Bitboard::from_file(square.file()));
    let is_safe = !pawn_attacks(board, !owner).contains(square);
    match role {
        Role::Knight if structure::is_outpost(board, square, owner) => {
            features.add(Idea::Outpost(piece), if rank >= Rank::Fifth { 55 } else { 30 })
        }
        Role::Bishop if structure::is_outpost(board, square, owner) && rank >= Rank::Fifth => {
            features.add(Idea::Outpost(piece), 30)
        }
        Role::Rook if rank == Rank::Seventh => features.add(Idea::Invasion(piece), 65),
        Role::Rook
            if !board.pawns().intersects(file)
                && !board.by_piece((!owner).rook()).intersects(file)
                && board.pawns().count() >= 8 =>
        {
            features.add(Idea::OpenFile(square.file()), 28)
        }
        Role::Knight if rank >= Rank::Fifth && is_safe && (File::C..=File::F).contains(&square.file()) => {
            features.add(Idea::ActivePiece(piece), 32)
        }
        Role::Queen if rank >= Rank::Sixth && is_safe && scope(board, square) >= 8 => {
            features.add(Idea::ActivePiece(piece), 45)
        }
        Role::Rook if rank >= Rank::Fifth && is_safe && scope(board, square) >= 7 && is_ending(board) => {
            features.add(Idea::ActivePiece(piece), 30)
        }
        _ => {}
    }
}
