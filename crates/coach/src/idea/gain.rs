//! What a line may come to for its winner, after so many plies.

use shakmaty::{Bitboard, Board, Color, Position, Rank, Role, Square};

use super::{Idea, PLIES_TO_LAST, lasts};
use crate::{
    line_of_play::LineOfPlay,
    piece::Piece,
    structure::{self, has_bishop_pair, has_queen, passers},
};

pub fn broken_cover(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    let (loser, start) = (!play.winner, play.before(0).board());
    let king = structure::sheltered_king(start, loser)?;
    let cover = |board: &Board| board.by_piece(loser.pawn()) & structure::shelter(king, loser);
    let capture = play.get(plies - 1).filter(|played| played.is_capture())?;
    let gap = [capture.from()?, capture.to()].into_iter().find(|square| cover(start).contains(*square))?;
    let is_open = |board: &Board| {
        (cover(board) & Bitboard::from_file(gap.file())).is_empty() && has_queen(board, play.winner)
    };
    // A pawn that takes towards the king's own file keeps it covered.
    let is_weaker =
        cover(play.before(plies).board()).count() < cover(start).count() || gap.file() == king.file();
    (is_weaker && lasts(play, plies, is_open)).then_some(Idea::BrokenCover)
}

pub fn lost_castling(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    let (before, played) = (play.before(plies - 1), play.get(plies - 1)?);
    let walks = played.role() == Role::King && !played.is_castle();
    let is_driven = plies == 1 || before.is_check() || played.is_capture();
    let could_castle = before.turn() != play.winner && before.castles().has_color(before.turn());
    (walks && is_driven && could_castle && lasts(play, plies, |board| has_queen(board, play.winner)))
        .then_some(Idea::LostCastling)
}

/// A new passed pawn that is over the middle of the board, or on its way in an ending.
pub fn passed_pawn(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    let (old, board) = (passers(play.before(0).board(), play.winner), play.before(plies).board());
    let least = if structure::is_ending(board) { Rank::Third } else { Rank::Fifth };
    let counts = |pawn: &Square| {
        play.winner.relative_rank(pawn.rank()) >= least && (old & Bitboard::from_file(pawn.file())).is_empty()
    };
    let square = passers(board, play.winner).into_iter().find(counts)?;
    let stays = play.capture_of(square, plies).is_none_or(|index| index >= plies + 2 * PLIES_TO_LAST);
    (stays && lasts(play, plies, |board| passers(board, play.winner).count() > old.count()))
        .then_some(Idea::PassedPawn(Piece::pawn(square)))
}

/// A pawn of the loser's that `weak` newly finds after a capture, and that stays so.
fn weakness(play: &LineOfPlay, plies: usize, weak: fn(&Board, Color) -> Bitboard) -> Option<Square> {
    let (loser, capture) = (!play.winner, play.get(plies - 1).filter(|played| played.is_capture())?);
    let old = weak(play.before(0).board(), loser);
    let new = weak(play.before(plies).board(), loser) & !old & !passers(play.before(plies).board(), loser);
    let square = new.into_iter().min_by_key(|pawn| pawn.distance(capture.to()))?;
    let stays = |board: &Board| {
        let found = weak(board, loser);
        found.count() > old.count() && found.intersects(Bitboard::from_file(square.file()))
    };
    // A pawn more is no weakness.
    (play.gain(plies + 1).max(play.gain(plies)) >= 0
        && play.capture_of(square, plies) != Some(plies)
        && lasts(play, plies, stays))
    .then_some(square)
}

pub fn doubled_pawns(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    weakness(play, plies, structure::doubled).map(|pawn| Idea::DoubledPawns(pawn.file()))
}

pub fn isolated_pawn(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    weakness(play, plies, structure::isolated).map(|pawn| Idea::IsolatedPawn(Piece::pawn(pawn)))
}

pub fn bishop_pair(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    let is_alone =
        |board: &Board| has_bishop_pair(board, play.winner) && !has_bishop_pair(board, !play.winner);
    let is_new = has_bishop_pair(play.before(0).board(), !play.winner);
    (is_new && play.gain(plies).min(play.gain(plies + 1)) <= 0 && lasts(play, plies, is_alone))
        .then_some(Idea::BishopPair)
}

/// The winner's piece that has just moved, if it is not soon taken.
fn settler(play: &LineOfPlay, plies: usize, role: Role) -> Option<Piece> {
    let played = play
        .get(plies - 1)
        .filter(|played| played.role() == role && play.before(plies - 1).turn() == play.winner)?;
    let stays = play.capture_of(played.to(), plies).is_none_or(|index| index >= plies + PLIES_TO_LAST);
    stays.then_some(Piece { role, square: played.to() })
}

pub fn outpost(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    let knight = settler(play, plies, Role::Knight)?;
    structure::is_outpost(play.before(plies).board(), knight.square, play.winner)
        .then_some(Idea::Outpost(knight))
}

pub fn invasion(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    let (rook, seventh) =
        (settler(play, plies, Role::Rook)?, Bitboard::from_rank(play.winner.relative_rank(Rank::Seventh)));
    let is_new = !play.before(0).board().by_piece(play.winner.rook()).intersects(seventh);
    (is_new && seventh.contains(rook.square)).then_some(Idea::Invasion(rook))
}

pub fn king_entry(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    let (king, start) = (settler(play, plies, Role::King)?, play.before(0).board());
    let rank = |square: Square| play.winner.relative_rank(square.rank());
    let is_deeper = rank(king.square) >= Rank::Fifth && rank(king.square) > rank(start.king_of(play.winner)?);
    (is_deeper && structure::is_ending(start) && !play.before(plies - 1).is_check())
        .then_some(Idea::KingEntry(king))
}

pub fn queen_trade(play: &LineOfPlay, plies: usize) -> Option<Idea> {
    let had_both = Color::ALL.into_iter().all(|color| has_queen(play.before(0).board(), color));
    (had_both && play.before(plies).board().queens().is_empty()).then_some(Idea::QueenTrade)
}
