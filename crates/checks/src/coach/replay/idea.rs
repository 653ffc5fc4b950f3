//! Lasting changes: each must come about in the line that is cited, and not in the other.

use anyhow::{Context, Result, bail, ensure};
use kibitz_coach::idea::{Idea, Outcome};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Rank, Role, Square};

use super::board::{
    Walk, attackers, balance, centipawns, exchange, exchange_on, is_in_square, is_passer, king, own, passed,
    pawns_on, rank_for, scope, stands,
};

/// The most safe squares that are still "few".
const FEW_SQUARES: usize = 4;
/// How far a line is followed for what it does "next".
const SOON: usize = 4;

pub fn check(
    start: &Chess,
    loser: Color,
    outcome: &Outcome,
    cited: &EngineLine,
    other: &EngineLine,
) -> Result<()> {
    let (shown, whole) = (Walk::new(start, &outcome.line)?, Walk::new(start, &cited.moves)?);
    ensure!(whole.moves.starts_with(&shown.moves), "the line is not the start of the engine's");
    let (other, plies) = (Walk::new(start, &other.moves)?, shown.moves.len());
    let castles = |walk: &Walk| walk.first(SOON).moves_of(loser).any(|(_, played)| played.is_castle());
    match outcome.idea {
        Idea::Delay(due, reply) => {
            let (later, sooner) = (&cited.moves, &other.moves);
            ensure!(sooner.first() == due.to_move(start).ok().as_ref(), "it is not the other line's move");
            ensure!(
                later.iter().skip(2).step_by(2).take(2).any(|next| *next == due),
                "it is not played later"
            );
            ensure!(later.get(1) == Some(&reply), "that is not the reply");
        }
        Idea::Uncastled => {
            ensure!(castles(&other), "the other line does not castle soon");
            ensure!(!shown.moves_of(loser).any(|(_, played)| played.is_castle()), "this line castles");
        }
        // Pieces may near the king in the other line too, but to less effect.
        Idea::Attack => {
            arises(Idea::Attack, loser, &shown, &whole)?;
            ensure!(centipawns(cited.score, !loser) >= 200, "the attack is not strong");
        }
        Idea::WorseSquare(piece, better) => {
            let (here, there) = (shown.at(1).board(), other.at(1).board());
            let moved = |walk: &Walk| walk.moves.first().and_then(|played| played.from());
            ensure!(
                moved(&shown) == moved(&other) && there.role_at(better) == Some(piece.role),
                "the other line does not put it there"
            );
            let squares = scope(here, loser, stands(here, loser, piece)?).count();
            ensure!(squares < scope(there, loser, better).count(), "it has as many squares");
        }
        Idea::Undeveloped(piece) => {
            let home = stands(start.board(), loser, piece)?;
            let leaves = |walk: &Walk| walk.moves_of(loser).any(|(_, played)| played.from() == Some(home));
            ensure!(home.rank() == loser.backrank(), "it is not at home");
            ensure!(!leaves(&shown), "this line develops it");
            ensure!(leaves(&other.first(SOON.max(plies))), "the other line does not develop it soon");
        }
        idea => {
            arises(idea, loser, &shown, &whole)?;
            // The other line may be in the middle of an exchange at the same ply.
            let is_shared = [plies, plies + 2]
                .iter()
                .all(|&plies| arises(idea, loser, &other.first(plies), &other).is_ok());
            ensure!(!is_shared, "the other line has it too");
        }
    }
    Ok(())
}

/// The pawns on the king's file and those next to it, at most two ranks in front.
fn cover(board: &Board, side: Color, king: Square) -> Bitboard {
    let shelters = |&pawn: &Square| {
        pawn.file().distance(king.file()) <= 1
            && (0..=2).contains(&(rank_for(side, pawn) - rank_for(side, king)))
    };
    own(board, side, Role::Pawn).into_iter().filter(shelters).collect()
}

fn is_isolated(board: &Board, side: Color, pawn: Square) -> bool {
    own(board, side, Role::Pawn).into_iter().all(|other| other.file().distance(pawn.file()) != 1)
}

/// `whole` goes on from `shown`, for a trade whose second half is left unsaid.
fn arises(idea: Idea, loser: Color, shown: &Walk, whole: &Walk) -> Result<()> {
    let (start, end) = (shown.at(0), shown.end());
    let (old, new) = (start.board(), end.board());
    let first = *shown.moves.first().context("the line is empty")?;
    let is_traded = |role| {
        let later = whole.at(shown.moves.len().max(2) + 1).board();
        own(later, loser, role).count() < own(old, loser, role).count()
            && later.by_color(!loser).count() < old.by_color(!loser).count()
    };
    match idea {
        Idea::BrokenCover => {
            ensure!(shown.moves.iter().any(|played| played.is_capture()), "nothing is taken");
            let king = king(new, loser)?;
            let files = |board| cover(board, loser, king).into_iter().map(Square::file);
            ensure!(files(old).any(|file| files(new).all(|kept| kept != file)), "the king keeps its cover");
        }
        Idea::LostCastling => {
            ensure!(start.castles().has_color(loser) && !end.castles().has_color(loser), "no right is lost");
            ensure!(!shown.moves_of(loser).any(|(_, played)| played.is_castle()), "the king castles");
        }
        Idea::Attack => {
            let pressure = |board: &Board| -> Result<usize> {
                let king = king(board, loser)?;
                let zone = Square::ALL.into_iter().filter(|square| square.distance(king) <= 1);
                Ok(zone.map(|square| attackers(board, square, !loser).count()).sum())
            };
            ensure!(pressure(new)? > pressure(old)?, "nothing closes in on the king");
            ensure!(own(new, !loser, Role::Queen).any(), "there is no queen to attack with");
        }
        Idea::KingHunt => {
            let checks = shown.moves_of(!loser).filter(|&(index, _)| shown.at(index + 1).is_check());
            ensure!(checks.count() >= 2, "the king is not checked again and again");
        }
        Idea::PassedPawn(pawn) => {
            ensure!(is_passer(new, !loser, pawn.square), "it is not passed");
            ensure!(!is_passer(old, !loser, shown.origin(!loser, pawn.square)), "it was passed already");
        }
        Idea::DoubledPawns(file) => {
            let count = |board| pawns_on(board, loser, file).count();
            ensure!(count(new) >= 2 && count(new) > count(old), "they are not newly doubled");
        }
        Idea::IsolatedPawn(pawn) => {
            ensure!(is_isolated(new, loser, stands(new, loser, pawn)?), "it has a neighbour");
            ensure!(!is_isolated(old, loser, shown.origin(loser, pawn.square)), "it was isolated already");
        }
        Idea::BishopPair => {
            let has_pair = |board, side| own(board, side, Role::Bishop).count() >= 2;
            ensure!(has_pair(old, loser) && !has_pair(new, loser), "no pair is given up");
            ensure!(has_pair(new, !loser), "the other side has no pair");
        }
        Idea::Outpost(knight) => {
            let square = stands(new, !loser, knight)?;
            let can_chase = |pawn: Square| {
                pawn.file().distance(square.file()) == 1 && rank_for(!loser, pawn) > rank_for(!loser, square)
            };
            ensure!(old.role_at(square) != Some(Role::Knight), "it stood there already");
            ensure!(attackers(new, square, !loser).intersects(new.pawns()), "no pawn guards it");
            ensure!(!own(new, loser, Role::Pawn).into_iter().any(can_chase), "a pawn can chase it");
        }
        Idea::Invasion(rook) => {
            let square = stands(new, !loser, rook)?;
            let is_seventh = |square: Square| (!loser).relative_rank(square.rank()) == Rank::Seventh;
            ensure!(
                is_seventh(square) && !is_seventh(shown.origin(!loser, square)),
                "it does not come to the seventh"
            );
        }
        Idea::KingEntry(piece) => {
            let (from, to) = (king(old, !loser)?, stands(new, !loser, piece)?);
            let is_across = (!loser).relative_rank(to.rank()) >= Rank::Fifth;
            ensure!(is_across && rank_for(!loser, to) > rank_for(!loser, from), "the king does not get in");
        }
        Idea::QueenTrade => ensure!(old.queens().count() >= 2 && new.queens().is_empty(), "the queens stay"),
        Idea::ChasedPiece(piece) => {
            let (index, flight) = shown.moves_of(loser).last().context("nothing moves")?;
            ensure!(
                first.to() == piece.square && flight.from() == Some(piece.square),
                "it does not move twice"
            );
            ensure!(exchange_on(&passed(shown.at(index))?, piece.square) > 0, "it was in no danger");
        }
        Idea::LooseKing(square) => {
            let shelter = cover(old, loser, king(old, loser)?);
            let leaves = first.from().is_some_and(|from| shelter.contains(from));
            ensure!(leaves && first.to() == square, "no pawn in front of the king goes there");
        }
        Idea::BadBishop(bishop) => {
            let (square, board) = (stands(old, loser, bishop)?, shown.at(1).board());
            ensure!(
                first.role() == Role::Pawn && old.attacks_from(square).contains(first.to()),
                "no pawn blocks it"
            );
            ensure!(
                scope(board, loser, square).count() < scope(old, loser, square).count(),
                "it loses no squares"
            );
        }
        Idea::PassivePiece(piece) => {
            let position = passed(shown.at(1))?;
            let from = Some(stands(position.board(), loser, piece)?);
            let is_safe = |next: &&Move| next.from() == from && exchange(&position, **next) >= 0;
            let squares = position.legal_moves().iter().filter(is_safe).count();
            ensure!(squares <= FEW_SQUARES, "it has {squares} squares");
        }
        Idea::TradeBehind(role) => {
            ensure!(is_traded(role), "it is not traded");
            ensure!(
                balance(start, loser) < 0 && balance(whole.at(shown.moves.len().max(2)), loser) < 0,
                "that side is not behind"
            );
        }
        Idea::WrongTrade(role) => ensure!(is_traded(role), "it is not traded"),
        Idea::PawnEnding => {
            let is_bare = |board: &Board| board.occupied() == board.kings() | board.pawns();
            ensure!(!is_bare(old) && is_bare(new), "the last pieces are not traded");
        }
        Idea::OutOfSquare(pawn) => {
            let board = shown.at(1).board();
            ensure!(is_passer(board, !loser, pawn.square), "it is not passed");
            ensure!(!is_in_square(king(board, loser)?, pawn.square, !loser), "the king is inside the square");
        }
        _ => bail!("no check for {idea:?}"),
    }
    Ok(())
}
