//! Lasting changes: each must be on the board at the end of the line that is cited.

use anyhow::{Context, Result, ensure};
use kibitz_coach::idea::{Idea, Outcome};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Bitboard, Board, Chess, Color, File, Move, Position, Role, Square};

use super::{
    board::{
        Walk, attackers, balance, exchange, exchange_on, hits, is_passer, king, own, passed, pawns_ahead,
        pawns_on, rank_for, scope, stands, through,
    },
    ending,
};

/// The most safe squares that are still "hardly any".
const FEW_SQUARES: usize = 3;

/// `cited` is the engine's line, of which the outcome's is the start.
pub fn check(start: &Chess, loser: Color, outcome: &Outcome, cited: &EngineLine) -> Result<()> {
    let (shown, whole) = (Walk::new(start, &outcome.line)?, Walk::new(start, &cited.moves)?);
    ensure!(whole.moves.starts_with(&shown.moves), "the line is not the start of the engine's");
    let first = *shown.moves.first().context("the line is empty")?;
    let (old, new) = (start.board(), shown.end().board());
    match outcome.idea {
        Idea::LostCastling => {
            ensure!(
                start.castles().has_color(loser) && !shown.end().castles().has_color(loser),
                "no right is lost"
            );
            ensure!(!shown.moves_of(loser).any(|(_, played)| played.is_castle()), "the king castles");
        }
        Idea::KingHunt => {
            let checks = shown.moves_of(!loser).filter(|&(index, _)| shown.at(index + 1).is_check());
            ensure!(checks.count() >= 2, "the king is not checked again and again");
        }
        Idea::PassedPawn(pawn) | Idea::Runner(pawn) => {
            let origin = shown.origin(!loser, pawn.square);
            ensure!(is_passer(new, !loser, pawn.square), "it is not passed");
            let is_news = if matches!(outcome.idea, Idea::Runner(_)) {
                origin != pawn.square
            } else {
                !is_passer(old, !loser, origin)
            };
            ensure!(is_news, "it was so already");
        }
        Idea::WeakPawn(pawn) => {
            ensure!(
                whole.capture_of(stands(shown.at(1).board(), loser, pawn)?, 1).is_some(),
                "it does not fall"
            )
        }
        Idea::LostTime(piece) => {
            ensure!(
                first.to() == piece.square
                    && shown.moves.last().and_then(|last| last.from()) == Some(piece.square),
                "it does not move twice"
            )
        }
        Idea::SlowLoss => {
            ensure!((1..=whole.moves.len()).any(|plies| whole.gain(!loser, plies) > 0), "nothing is lost")
        }
        Idea::EarlyRelease => ensure!(new.pawns().count() + 2 == old.pawns().count(), "no pawns are traded"),
        Idea::ChasedPiece(piece) => {
            let (index, flight) = shown.moves_of(loser).last().context("nothing moves")?;
            ensure!(
                first.to() == piece.square && flight.from() == Some(piece.square),
                "it does not move twice"
            );
            ensure!(exchange_on(&passed(shown.at(index))?, piece.square) > 0, "it was in no danger");
        }
        Idea::TradeBehind(role) | Idea::WrongTrade(role) => {
            let is_traded = own(new, loser, role).count() < own(old, loser, role).count()
                && new.by_color(!loser).count() < old.by_color(!loser).count();
            ensure!(is_traded, "it is not traded");
            ensure!(
                matches!(outcome.idea, Idea::WrongTrade(_)) || balance(start, loser) < 0,
                "that side is not behind"
            );
        }
        Idea::PawnEnding(band) => {
            let is_bare = |board: &Board| board.occupied() == board.kings() | board.pawns();
            ensure!(!is_bare(old) && is_bare(new), "the last pieces are not traded");
            ensure!(cited.score.win_chance(loser).band() == band, "the ending is not so");
        }
        Idea::BishopPair => {
            let has_pair = |board, side| own(board, side, Role::Bishop).count() >= 2;
            ensure!(
                has_pair(old, loser) && !has_pair(new, loser) && has_pair(new, !loser),
                "no pair is given up"
            );
        }
        Idea::DoubledPawns(file) => {
            let count = |board| pawns_on(board, loser, file).count();
            ensure!(count(new) >= 2 && count(new) > count(old), "they are not newly doubled");
        }
        idea => holds(idea, loser, shown.end())?,
    }
    Ok(())
}

fn neighbours(board: &Board, side: Color, pawn: Square) -> impl Iterator<Item = Square> {
    own(board, side, Role::Pawn).into_iter().filter(move |other| other.file().distance(pawn.file()) == 1)
}

fn holds(idea: Idea, loser: Color, position: &Chess) -> Result<()> {
    let (board, winner) = (position.board(), !loser);
    let home = king(board, loser)?;
    match idea {
        Idea::ExposedKing(file) => {
            let shelters = |pawn: Square| (0..=2).contains(&(rank_for(loser, pawn) - rank_for(loser, home)));
            ensure!(file.distance(home.file()) <= 1, "the king is not there");
            ensure!(!pawns_on(board, loser, file).into_iter().any(shelters), "a pawn shelters it");
        }
        Idea::LooseKing(pawn) => ensure!(
            rank_for(loser, stands(board, loser, pawn)?) > 2 && pawn.square.file().distance(home.file()) <= 2,
            "it has not left the king"
        ),
        Idea::Storm(pawn) => ensure!(
            stands(board, winner, pawn)?.file().distance(home.file()) <= 1,
            "the king is on another wing"
        ),
        Idea::Uncastled => ensure!(position.castles().has_color(loser), "it cannot castle"),
        Idea::Attack => {
            let near = Square::ALL.into_iter().filter(|square| square.distance(home) <= 2);
            let force = near.fold(Bitboard::EMPTY, |all, square| all | attackers(board, square, winner));
            ensure!(
                (force & !board.pawns() & !board.kings()).more_than_one(),
                "no two pieces are near the king"
            );
        }
        Idea::Blockaded(pawn) => {
            let front = stands(board, loser, pawn)?.offset(loser.fold_wb(8, -8));
            ensure!(is_passer(board, loser, pawn.square), "it is not passed");
            ensure!(
                front.and_then(|front| board.color_at(front)) == Some(winner),
                "nothing is in front of it"
            );
        }
        Idea::IsolatedPawn(pawn) => {
            ensure!(neighbours(board, loser, stands(board, loser, pawn)?).count() == 0, "it has a neighbour")
        }
        Idea::BackwardPawn(pawn) => {
            let rank = rank_for(loser, stands(board, loser, pawn)?);
            ensure!(
                neighbours(board, loser, pawn.square).all(|other| rank_for(loser, other) > rank),
                "a pawn can guard it"
            );
        }
        Idea::Centre => {
            let central = |side| (own(board, side, Role::Pawn) & Bitboard::CENTER).count();
            ensure!(central(winner) > central(loser), "they have no more of the centre");
        }
        Idea::Cramped(piece) | Idea::ActivePiece(piece) | Idea::KingEntry(piece) => {
            ensure!(rank_for(winner, stands(board, winner, piece)?) >= 5, "it is in its own half")
        }
        Idea::Outpost(piece) => {
            let square = stands(board, winner, piece)?;
            ensure!(attackers(board, square, winner).intersects(board.pawns()), "no pawn guards it");
            ensure!(
                pawns_ahead(board, winner, square).all(|pawn| pawn.file() == square.file()),
                "a pawn can chase it"
            );
        }
        Idea::Invasion(rook) => {
            ensure!(rank_for(winner, stands(board, winner, rook)?) == 7, "it is not on the seventh")
        }
        Idea::OpenFile(file) => {
            let on_file = |men: Bitboard| men.intersects(Bitboard::from_file(file));
            ensure!(!on_file(board.pawns()), "the file has a pawn");
            ensure!(
                on_file(own(board, winner, Role::Rook)) && !on_file(own(board, loser, Role::Rook)),
                "it is not theirs"
            );
        }
        Idea::BadBishop(bishop) => {
            let square = stands(board, loser, bishop)?;
            ensure!(
                (board.attacks_from(square) & own(board, loser, Role::Pawn)).more_than_one(),
                "its pawns are not in its way"
            );
        }
        Idea::PassivePiece(piece) => {
            let from = stands(board, loser, piece)?;
            let to_move = if position.turn() == loser { Ok(position.clone()) } else { passed(position) };
            let squares = to_move.map_or(scope(board, loser, from).count(), |position| {
                let is_safe = |next: &&Move| next.from() == Some(from) && exchange(&position, **next) >= 0;
                position.legal_moves().iter().filter(is_safe).count()
            });
            ensure!(squares <= FEW_SQUARES, "it has {squares} squares");
        }
        Idea::Undeveloped(piece) => {
            let square = stands(board, loser, piece)?;
            ensure!(
                square.rank() == loser.backrank() && !matches!(square.file(), File::D | File::E),
                "it is not at home"
            )
        }
        Idea::Pinned(front, back) => {
            through(board, winner, stands(board, loser, front)?, stands(board, loser, back)?)
                .context("no pin")?;
        }
        Idea::TiedDown(guard, ward) => {
            ensure!(
                hits(board, stands(board, loser, guard)?, stands(board, loser, ward)?),
                "it does not guard it"
            );
            ensure!(attackers(board, ward.square, winner).any(), "nothing attacks it");
            ensure!(attackers(board, ward.square, loser).count() == 1, "it has another guard");
        }
        _ => ending::holds(idea, loser, position)?,
    }
    Ok(())
}
