//! What may be wrong with a line's first move, beside the other line's.

use kibitz_chess::{score::Cp, tactics};
use shakmaty::{File, Move, Position, Rank, Role, Square, attacks, uci::UciMove};

use super::{Idea, lasts};
use crate::{
    geometry::{bearing_on, danger_to},
    line_of_play::LineOfPlay,
    piece::Piece,
    structure::{self, has_queen, is_in_square, passers, scope, undeveloped},
};

/// Two checks in the winner's first three moves, with a queen, and no such thing in the other line.
pub fn king_hunt(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let checks = |play: &LineOfPlay, moves: usize| -> Vec<usize> {
        play.own(play.len()).take(moves).filter(|index| play.before(index + 1).is_check()).collect()
    };
    let second = *checks(play, 3).get(1)?;
    let is_dangerous = play.advantage() >= Cp(150) && has_queen(play.before(second + 2).board(), play.winner);
    (is_dangerous && checks(otherwise, 4).len() < 2).then_some((Idea::KingHunt, second + 1))
}

/// How many times the winner bears on the squares round the loser's king.
fn pressure_on_king(play: &LineOfPlay, plies: usize) -> usize {
    let position = play.before(plies);
    let zone = position.board().king_of(!play.winner).map(|king| attacks::king_attacks(king).with(king));
    zone.into_iter().flatten().map(|square| bearing_on(position, square, play.winner).count()).sum()
}

pub fn attack(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let plies = [4, 6].into_iter().filter(|plies| *plies <= play.len()).find(|&plies| {
        let has_checked = play.own(plies).any(|index| play.before(index + 1).is_check());
        let least = pressure_on_king(play, 0).max(pressure_on_king(otherwise, plies))
            + if has_checked { 1 } else { 3 };
        pressure_on_king(play, plies) >= least
    })?;
    let end = play.before(plies).board();
    let unexplained = play.advantage() - Cp::of_pawns(tactics::material_balance(end, play.winner).max(0));
    (unexplained >= Cp(250)
        && play.advantage() - otherwise.advantage() >= Cp(200)
        && has_queen(end, play.winner))
    .then_some((Idea::Attack, plies))
}

/// The loser's moves among the first `plies`.
fn losers_moves(play: &LineOfPlay, plies: usize) -> impl Iterator<Item = Move> {
    play.moves().iter().copied().take(plies).step_by(2)
}

pub fn loose_king(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let (loser, board) = (!play.winner, play.before(0).board());
    let push = play.get(0).filter(|played| played.role() == Role::Pawn && !played.is_capture())?;
    let (king, from) = (board.king_of(loser)?, push.from()?);
    let is_luft =
        matches!(from.file(), File::A | File::H) && loser.relative_rank(push.to().rank()) == Rank::Third;
    let is_cover = match structure::sheltered_king(board, loser) {
        Some(_) => structure::shelter(king, loser).contains(from) && !is_luft,
        None => from.file() == File::F && king.distance(from) == 1,
    };
    let is_used = (2..=6).any(|plies| pressure_on_king(play, plies) > pressure_on_king(play, 0));
    let is_avoided = losers_moves(otherwise, 7).all(|other| other.from() != Some(from));
    (is_cover && is_used && is_avoided && lasts(play, 1, |board| has_queen(board, play.winner)))
        .then_some((Idea::LooseKing(push.to()), 1))
}

pub fn bad_bishop(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let push = play.get(0).filter(|played| played.role() == Role::Pawn)?;
    let (old, new) = (play.before(0).board(), play.before(1).board());
    let is_shut_in = |bishop: &Square| {
        old.attacks_from(*bishop).contains(push.to())
            && scope(new, *bishop) <= 3
            && scope(new, *bishop) + 2 <= scope(old, *bishop)
            && lasts(play, 1, |board| board.role_at(push.to()) == Some(Role::Pawn))
    };
    let square = new.by_piece((!play.winner).bishop()).into_iter().find(is_shut_in)?;
    (losers_moves(otherwise, 3).all(|other| other != push))
        .then_some((Idea::BadBishop(Piece { role: Role::Bishop, square }), 1))
}

pub fn passive_piece(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let played = play
        .get(0)
        .filter(|played| !played.is_capture() && !matches!(played.role(), Role::Pawn | Role::King))?;
    let (old, new) =
        (scope(play.before(0).board(), played.from()?), scope(play.before(1).board(), played.to()));
    let other = otherwise.get(0)?;
    let kept = scope(
        otherwise.before(1).board(),
        if other.from() == played.from() { other.to() } else { played.from()? },
    );
    let is_forward = (!play.winner).relative_rank(played.to().rank()) >= Rank::Fifth;
    (new <= 2 && new + 2 <= old.min(kept) && !is_forward && !play.before(1).is_check())
        .then_some((Idea::PassivePiece(Piece { role: played.role(), square: played.to() }), 1))
}

pub fn chased_piece(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let flight = |play: &LineOfPlay| {
        let piece = Piece::at(play.before(1), play.get(0)?.to())
            .filter(|piece| !matches!(piece.role, Role::Pawn | Role::King))?;
        let index = [2, 4]
            .into_iter()
            .find(|index| play.get(*index).is_some_and(|again| again.from() == Some(piece.square)))?;
        let (chase, again) = (play.get(index - 1)?, play.get(index)?);
        let is_hit = play.before(index).board().attacks_from(chase.to()).contains(piece.square);
        (is_hit && !again.is_capture() && danger_to(play.before(index), piece.square) > 0)
            .then_some((Idea::ChasedPiece(piece), index + 1))
    };
    flight(play).filter(|_| flight(otherwise).is_none())
}

pub fn worse_square(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let (played, other) = (play.get(0).filter(|played| !played.is_capture())?, otherwise.get(0)?);
    let squares = |play: &LineOfPlay, moved: Move| scope(play.before(1).board(), moved.to());
    let is_piece = !matches!(played.role(), Role::Pawn | Role::King);
    (is_piece && other.from() == played.from() && squares(play, played) + 3 <= squares(otherwise, other))
        .then_some((Idea::WorseSquare(Piece { role: played.role(), square: played.to() }, other.to()), 1))
}

/// The piece that the first move trades off or offers, if the other line keeps it, and the plies that takes.
fn trade(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Role, usize)> {
    let (played, reply) = (play.get(0)?, play.get(1)?);
    let plies = if played.is_capture() { 2 } else { 3 };
    let is_even =
        reply.is_capture() && reply.to() == played.to() && play.len() >= plies && play.gain(plies) == 0;
    let count = |play: &LineOfPlay, plies: usize| {
        play.before(plies).board().by_piece(played.role().of(!play.winner)).count()
    };
    (is_even && played.role() != Role::Pawn && count(otherwise, 6) == count(play, 0))
        .then_some((played.role(), plies))
}

pub fn wrong_trade(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let (role, plies) = trade(play, otherwise)?;
    let is_behind = tactics::material_balance(play.before(0).board(), play.winner) > 0;
    Some((if is_behind { Idea::TradeBehind(role) } else { Idea::WrongTrade(role) }, plies))
}

pub fn pawn_ending(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let is_reached = |play: &LineOfPlay, plies: usize| structure::is_pawn_ending(play.before(plies).board());
    let plies = (1..=5.min(play.len())).find(|&plies| is_reached(play, plies))?;
    (!is_reached(play, 0) && !is_reached(otherwise, 7)).then_some((Idea::PawnEnding, plies))
}

pub fn out_of_square(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let (winner, board) = (play.winner, play.before(1).board());
    let is_lost = |pawn: &Square| {
        !is_in_square(board, *pawn, winner, winner)
            && is_in_square(otherwise.before(1).board(), *pawn, winner, winner)
            && play.get(1).is_some_and(|reply| reply.from() == Some(*pawn))
    };
    let has_pieces = (board.by_color(!winner) & !board.pawns()).more_than_one();
    let pawn = passers(board, winner).into_iter().find(is_lost).filter(|_| !has_pieces)?;
    Some((Idea::OutOfSquare(Piece::pawn(pawn)), 1))
}

pub fn late_development(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    // A capture is made for its own sake, and has to be refuted as such.
    let (loser, best) =
        (!play.winner, otherwise.get(0).filter(|_| !play.get(0).is_some_and(Move::is_capture))?);
    if best.is_castle() {
        let stays = losers_moves(play, 3).all(|played| !played.is_castle());
        return (stays && has_queen(play.before(2).board(), play.winner)).then_some((Idea::Uncastled, 1));
    }
    let at_home = |play: &LineOfPlay, plies: usize| undeveloped(play.before(plies).board(), loser);
    let piece =
        Piece::at(play.before(0), best.from()?).filter(|piece| at_home(play, 1).contains(piece.square))?;
    let lags =
        [1, 3].into_iter().all(|plies| at_home(play, plies).count() > at_home(otherwise, plies).count());
    (lags
        && !best.is_capture()
        && play.before(0).fullmoves().get() <= 18
        && !structure::is_ending(play.before(0).board()))
    .then_some((Idea::Undeveloped(piece), 1))
}

pub fn delay(play: &LineOfPlay, otherwise: &LineOfPlay) -> Option<(Idea, usize)> {
    let (due, reply) = (otherwise.get(0)?, play.get(1).filter(|reply| !reply.is_capture())?);
    let comes_anyway = losers_moves(play, 5).skip(1).any(|later| later == due);
    (comes_anyway && otherwise.get(1) != Some(reply) && !play.before(1).is_check())
        .then(|| (Idea::Delay(UciMove::from_chess960(due), UciMove::from_chess960(reply)), 1))
}
