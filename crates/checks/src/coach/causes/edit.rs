//! The position at the end of a cited line, with the cause taken off the board.

use kibitz_coach::{
    combination::Combination,
    gain::Gain,
    idea::{Idea, Outcome},
};
use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, Position, PositionError, Rank, Role, Square,
};

use crate::coach::replay::board::{Walk, attackers, own, passed, pawns_on, rank_for};

fn edited(position: &Chess, edit: impl FnOnce(&mut Board) -> Option<()>) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    edit(&mut setup.board)?;
    setup.ep_square = None;
    setup.position(CastlingMode::Chess960).or_else(PositionError::ignore_invalid_castling_rights).ok()
}

/// The free square nearest to `wanted` on which a piece of `side` is not attacked, and attacks no king.
fn room(board: &Board, side: Color, role: Role, wanted: Square) -> Option<Square> {
    let is_fit = |square: &Square| {
        let reach = shakmaty::attacks::attacks(*square, role.of(side), board.occupied());
        attackers(board, *square, !side).is_empty()
            && !reach.intersects(board.by_color(!side) & !board.pawns())
            && (role != Role::Pawn || (2..=6).contains(&rank_for(side, *square)))
    };
    (!board.occupied())
        .into_iter()
        .filter(is_fit)
        .min_by_key(|square| (square.file().distance(wanted.file()), square.distance(wanted)))
}

fn shift(board: &mut Board, from: Square, to: Square) -> Option<()> {
    let piece = board.remove_piece_at(from)?;
    let to = room(board, piece.color, piece.role, to).filter(|to| *to != from)?;
    board.set_piece_at(to, piece);
    Some(())
}

/// Each side gets back what the line cost it, and a promoted pawn is gone.
pub fn material_restored(start: &Chess, found: &Combination) -> Option<Chess> {
    let walk = Walk::new(start, &found.line).ok()?;
    let winner = walk.at(found.first).turn();
    edited(walk.end(), |board| match &found.gain {
        Gain::Material { won, given } => {
            let lost =
                won.iter().map(|role| (!winner, *role)).chain(given.iter().map(|role| (winner, *role)));
            for (side, role) in lost {
                let home = (own(start.board(), side, role) & !own(board, side, role)).first()?;
                board.set_piece_at(room(board, side, role, home)?, role.of(side));
            }
            Some(())
        }
        Gain::Promotion(_) => board
            .remove_piece_at(walk.moves_of(winner).filter(|(_, own)| own.is_promotion()).last()?.1.to())
            .map(drop),
        _ => None,
    })
}

/// `whole` is the line that the outcome's starts. Only a fallen pawn is added to the board.
pub fn undone(start: &Chess, outcome: &Outcome, loser: Color, whole: &Walk) -> Option<Chess> {
    let walk = Walk::new(start, &outcome.line).ok()?;
    match outcome.idea {
        // The side that lost time gets a move back.
        Idea::ChasedPiece(_) | Idea::LostTime(_) => return passed(walk.end()).ok(),
        Idea::WeakPawn(pawn) => {
            let fallen = whole.at(whole.capture_of(pawn.square, 1)? + 1);
            return edited(fallen, |board| {
                room(board, loser, Role::Pawn, pawn.square)
                    .map(|square| board.set_piece_at(square, loser.pawn()))
            });
        }
        _ => {}
    }
    let beside = |board: &Board, pawn: Square| {
        let files = [-1, 1].into_iter().filter_map(|step| pawn.file().offset(step));
        files
            .min_by_key(|file| pawns_on(board, loser, *file).count())
            .map(|file| Square::from_coords(file, pawn.rank()))
    };
    edited(walk.end(), |board| match outcome.idea {
        Idea::ExposedKing(_) | Idea::LostCastling | Idea::Uncastled | Idea::KingHunt | Idea::Attack => {
            (board.queens().count() == 2)
                .then(|| board.queens().into_iter().for_each(|queen| board.discard_piece_at(queen)))
        }
        Idea::Runner(piece)
        | Idea::Storm(piece)
        | Idea::Cramped(piece)
        | Idea::Outpost(piece)
        | Idea::Invasion(piece)
        | Idea::ActivePiece(piece)
        | Idea::KingEntry(piece)
        | Idea::KeySquare(piece)
        | Idea::CutOff(piece) => shift(board, piece.square, walk.origin(!loser, piece.square)),
        Idea::PassedPawn(pawn) | Idea::OutOfSquare(pawn) | Idea::LostRace(pawn) => {
            let nearest = own(board, loser, Role::Pawn)
                .into_iter()
                .min_by_key(|own| own.file().distance(pawn.square.file()))?;
            shift(board, nearest, Square::from_coords(pawn.square.file(), loser.relative_rank(Rank::Second)))
        }
        Idea::Blockaded(pawn) => {
            let front = pawn.square.offset(loser.fold_wb(8, -8))?;
            shift(board, front, walk.origin(!loser, front))
        }
        Idea::IsolatedPawn(pawn) | Idea::BackwardPawn(pawn) => {
            shift(board, pawn.square, beside(board, pawn.square)?)
        }
        Idea::DoubledPawns(file) => {
            let pawn = pawns_on(board, loser, file).first()?;
            shift(board, pawn, beside(board, pawn)?)
        }
        Idea::LooseKing(pawn) => shift(
            board,
            pawn.square,
            Square::from_coords(pawn.square.file(), loser.relative_rank(Rank::Second)),
        ),
        Idea::PassivePiece(piece) | Idea::BadBishop(piece)
            if walk.origin(loser, piece.square) != piece.square =>
        {
            shift(board, piece.square, walk.origin(loser, piece.square))
        }
        Idea::Centre => {
            let pawn = (own(board, !loser, Role::Pawn) & Bitboard::CENTER).first()?;
            shift(board, pawn, pawn.offset(loser.fold_wb(8, -8))?)
        }
        Idea::BishopPair => own(board, !loser, Role::Bishop)
            .first()
            .map(|bishop| board.set_piece_at(bishop, (!loser).knight())),
        Idea::Pinned(_, back) => shift(board, back.square, back.square.offset(1).or(back.square.offset(-1))?),
        _ => None,
    })
}
