//! Lasting changes that are not material. They are cited only where one line has them and the other does not.

use shakmaty::{Bitboard, Board, Color, File, Move, Position, Rank, Role, Square, uci::UciMove};
use strum::{IntoStaticStr, VariantNames};

use super::{
    Piece,
    geometry::{bearing_on, danger_to},
    play::Play,
    structure::{self, has_bishop_pair, has_queen, is_in_square, passers, scope, undeveloped},
};
use crate::tactics;

/// In plies from the winner's first move: the idea is the fruit of the first exchange or so.
const LONGEST_SHOWN: usize = 4;
/// The other line gets longer to show the same, so that a mere change of move order is no reason.
const LONGEST_OTHERWISE: usize = 11;
const PLIES_TO_LAST: usize = 4;

/// What one side, the *loser*, is left with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// A capture opens a file in front of the king.
    BrokenCover,
    /// The king moves while it could still have castled.
    LostCastling,
    /// The king is checked again and again.
    KingHunt,
    /// The other side gets this passed pawn.
    PassedPawn(Piece),
    DoubledPawns(File),
    IsolatedPawn(Piece),
    /// The other side is left with the only pair of bishops.
    BishopPair,
    /// The other side's knight settles on this square.
    Outpost(Piece),
    /// The other side's rook gets to the seventh rank.
    Invasion(Piece),
    // The rest are the loser's own doing.
    /// The piece that moved is attacked, and moves again.
    ChasedPiece(Piece),
    /// The piece has fewer squares than on this one, where the other line puts it.
    WorseSquare(Piece, Square),
    /// A pawn in front of the king advances to this square.
    LooseKing(Square),
    /// A pawn shuts this bishop in.
    BadBishop(Piece),
    /// A piece goes where it has few squares.
    PassivePiece(Piece),
    /// A piece of this kind is traded with less material.
    TradeBehind(Role),
    /// A piece of this kind is traded, and the other line keeps it.
    WrongTrade(Role),
    /// The last pieces are traded.
    PawnEnding,
    /// The king leaves the square of this pawn.
    OutOfSquare(Piece),
    /// This piece stays at home, while the other line develops.
    Undeveloped(Piece),
    /// The other line castles.
    Uncastled,
}

/// An idea, with the moves that bring it about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    pub idea: Idea,
    /// From the position before the graded move.
    pub line: Vec<UciMove>,
}

impl Idea {
    pub fn piece(self) -> Option<Piece> {
        use Idea::*;
        match self {
            PassedPawn(one)
            | IsolatedPawn(one)
            | BadBishop(one)
            | PassivePiece(one)
            | OutOfSquare(one)
            | Undeveloped(one)
            | Outpost(one)
            | Invasion(one)
            | ChasedPiece(one)
            | WorseSquare(one, _) => Some(one),
            _ => None,
        }
    }
}

/// Whether the idea has come about for the winner after so many plies.
pub(super) type Test = fn(&Play, usize) -> Option<Idea>;
/// Whether the line's first move, the loser's, has a flaw that the other line's lacks.
pub(super) type Flaw = fn(&Play, &Play) -> Option<(Idea, usize)>;

pub(super) fn reached(test: Test, play: &Play, otherwise: &Play) -> Option<Outcome> {
    let first = |play: &Play, longest: usize| {
        (1..=longest.min(play.len())).find_map(|plies| Some((test(play, plies)?, plies)))
    };
    let (idea, plies) = first(play, play.first + LONGEST_SHOWN)?;
    // A line that stopped on a capture would hide its price.
    let is_answered = (play.get(plies).zip(play.get(plies - 1)))
        .is_some_and(|(next, last)| next.is_capture() && next.to() == last.to());
    let plies = plies + usize::from(is_answered);
    let is_forced = |index: usize| {
        play.get(index).is_some_and(Move::is_capture)
            || play.before(index).is_check()
            || play.before(index + 1).is_check()
    };
    // Where material changes hands, that is the story. A king or a breakthrough is worth a sacrifice.
    let is_even = match idea {
        Idea::BrokenCover | Idea::LostCastling => play.gain(plies) <= 1,
        Idea::PassedPawn(_) if play.gain(plies) == -1 => true,
        _ => play.gain(plies) == 0 || plies > 1 && play.gain(plies) == last_haul(play),
    };
    let is_direct =
        matches!(idea, Idea::Outpost(_) | Idea::Invasion(_)) || (play.first + 1..plies).all(is_forced);
    (is_even && is_direct && first(otherwise, LONGEST_OTHERWISE).is_none())
        .then(|| Outcome { idea, line: play.shown(plies) })
}

/// What the winner gains by merely answering the game's last capture, or loses by the loser's doing so.
fn last_haul(play: &Play) -> i32 {
    let haul = play.previous(0).map_or(0, |(_, last)| tactics::haul(last));
    if play.first == 0 { haul } else { -haul }
}

pub(super) fn committed(flaw: Flaw, play: &Play, otherwise: &Play) -> Option<Outcome> {
    flaw(play, otherwise).map(|(idea, plies)| Outcome { idea, line: play.shown(plies) })
}

fn lasts(play: &Play, plies: usize, holds: impl Fn(&Board) -> bool) -> bool {
    (plies..=plies + PLIES_TO_LAST).all(|later| holds(play.before(later).board()))
}

pub(super) fn broken_cover(play: &Play, plies: usize) -> Option<Idea> {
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

pub(super) fn lost_castling(play: &Play, plies: usize) -> Option<Idea> {
    let (before, played) = (play.before(plies - 1), play.get(plies - 1)?);
    let walks = played.role() == Role::King && !played.is_castle();
    let is_driven = plies == 1 || before.is_check() || played.is_capture();
    let could_castle = before.turn() != play.winner && before.castles().has_color(before.turn());
    (walks && is_driven && could_castle && lasts(play, plies, |board| has_queen(board, play.winner)))
        .then_some(Idea::LostCastling)
}

/// A new passed pawn that is over the middle of the board, or on its way in an ending.
pub(super) fn passed_pawn(play: &Play, plies: usize) -> Option<Idea> {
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
fn weakness(play: &Play, plies: usize, weak: fn(&Board, Color) -> Bitboard) -> Option<Square> {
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

pub(super) fn doubled_pawns(play: &Play, plies: usize) -> Option<Idea> {
    weakness(play, plies, structure::doubled).map(|pawn| Idea::DoubledPawns(pawn.file()))
}

pub(super) fn isolated_pawn(play: &Play, plies: usize) -> Option<Idea> {
    weakness(play, plies, structure::isolated).map(|pawn| Idea::IsolatedPawn(Piece::pawn(pawn)))
}

pub(super) fn bishop_pair(play: &Play, plies: usize) -> Option<Idea> {
    let is_alone =
        |board: &Board| has_bishop_pair(board, play.winner) && !has_bishop_pair(board, !play.winner);
    let is_new = has_bishop_pair(play.before(0).board(), !play.winner);
    (is_new && play.gain(plies).min(play.gain(plies + 1)) <= 0 && lasts(play, plies, is_alone))
        .then_some(Idea::BishopPair)
}

/// The winner's piece that has just moved, if it is not soon taken.
fn settler(play: &Play, plies: usize, role: Role) -> Option<Piece> {
    let played = play
        .get(plies - 1)
        .filter(|played| played.role() == role && play.before(plies - 1).turn() == play.winner)?;
    let stays = play.capture_of(played.to(), plies).is_none_or(|index| index >= plies + PLIES_TO_LAST);
    stays.then_some(Piece { role, square: played.to() })
}

pub(super) fn outpost(play: &Play, plies: usize) -> Option<Idea> {
    let knight = settler(play, plies, Role::Knight)?;
    structure::is_outpost(play.before(plies).board(), knight.square, play.winner)
        .then_some(Idea::Outpost(knight))
}

pub(super) fn invasion(play: &Play, plies: usize) -> Option<Idea> {
    let (rook, seventh) =
        (settler(play, plies, Role::Rook)?, Bitboard::from_rank(play.winner.relative_rank(Rank::Seventh)));
    let is_new = !play.before(0).board().by_piece(play.winner.rook()).intersects(seventh);
    (is_new && seventh.contains(rook.square)).then_some(Idea::Invasion(rook))
}

/// Two checks in the winner's first three moves, with a queen, and no such thing in the other line.
pub(super) fn king_hunt(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
    let checks = |play: &Play, moves: usize| -> Vec<usize> {
        play.own(play.len()).take(moves).filter(|index| play.before(index + 1).is_check()).collect()
    };
    let second = *checks(play, 3).get(1)?;
    let is_dangerous = play.centipawns() >= 150 && has_queen(play.before(second + 2).board(), play.winner);
    (is_dangerous && checks(otherwise, 4).len() < 2).then_some((Idea::KingHunt, second + 1))
}

/// The loser's moves among the first `plies`.
fn losers_moves(play: &Play, plies: usize) -> impl Iterator<Item = Move> {
    play.moves().iter().copied().take(plies).step_by(2)
}

pub(super) fn loose_king(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
    let (loser, board) = (!play.winner, play.before(0).board());
    let push = play.get(0).filter(|played| played.role() == Role::Pawn && !played.is_capture())?;
    let (king, from) = (board.king_of(loser)?, push.from()?);
    let is_luft =
        matches!(from.file(), File::A | File::H) && loser.relative_rank(push.to().rank()) == Rank::Third;
    let is_cover = match structure::sheltered_king(board, loser) {
        Some(_) => structure::shelter(king, loser).contains(from) && !is_luft,
        None => from.file() == File::F && king.distance(from) == 1,
    };
    let near_king = |position: &shakmaty::Chess| -> usize {
        let zone = shakmaty::attacks::king_attacks(king).with(king).into_iter();
        zone.map(|square| bearing_on(position, square, play.winner).count()).sum()
    };
    let is_used = (2..=6).any(|plies| near_king(play.before(plies)) > near_king(play.before(0)));
    let is_avoided = losers_moves(otherwise, 7).all(|other| other.from() != Some(from));
    (is_cover && is_used && is_avoided && lasts(play, 1, |board| has_queen(board, play.winner)))
        .then_some((Idea::LooseKing(push.to()), 1))
}

pub(super) fn bad_bishop(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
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

pub(super) fn passive_piece(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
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
    (new <= 3 && new + 2 <= old.min(kept) && !is_forward && !play.before(1).is_check())
        .then_some((Idea::PassivePiece(Piece { role: played.role(), square: played.to() }), 1))
}

pub(super) fn chased_piece(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
    let flight = |play: &Play| {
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

pub(super) fn worse_square(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
    let (played, other) = (play.get(0).filter(|played| !played.is_capture())?, otherwise.get(0)?);
    let squares = |play: &Play, moved: Move| scope(play.before(1).board(), moved.to());
    let is_piece = !matches!(played.role(), Role::Pawn | Role::King);
    (is_piece && other.from() == played.from() && squares(play, played) + 3 <= squares(otherwise, other))
        .then_some((Idea::WorseSquare(Piece { role: played.role(), square: played.to() }, other.to()), 1))
}

/// The piece that the first move trades off or offers, if the other line keeps it, and the plies that takes.
fn trade(play: &Play, otherwise: &Play) -> Option<(Role, usize)> {
    let (played, reply) = (play.get(0)?, play.get(1)?);
    let plies = if played.is_capture() { 2 } else { 3 };
    let is_even =
        reply.is_capture() && reply.to() == played.to() && play.len() >= plies && play.gain(plies) == 0;
    let count = |play: &Play, plies: usize| {
        play.before(plies).board().by_piece(played.role().of(!play.winner)).count()
    };
    (is_even && played.role() != Role::Pawn && count(otherwise, 6) == count(play, 0))
        .then_some((played.role(), plies))
}

pub(super) fn wrong_trade(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
    let (role, plies) = trade(play, otherwise)?;
    let is_behind = tactics::material_balance(play.before(0).board(), play.winner) > 0;
    Some((if is_behind { Idea::TradeBehind(role) } else { Idea::WrongTrade(role) }, plies))
}

pub(super) fn pawn_ending(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
    let is_reached = |play: &Play, plies: usize| structure::is_pawn_ending(play.before(plies).board());
    let plies = (1..=5.min(play.len())).find(|&plies| is_reached(play, plies))?;
    (!is_reached(play, 0) && !is_reached(otherwise, 7)).then_some((Idea::PawnEnding, plies))
}

pub(super) fn out_of_square(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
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

pub(super) fn late_development(play: &Play, otherwise: &Play) -> Option<(Idea, usize)> {
    let (loser, best) = (!play.winner, otherwise.get(0)?);
    if best.is_castle() {
        let stays = losers_moves(play, 3).all(|played| !played.is_castle());
        return (stays && has_queen(play.before(2).board(), play.winner)).then_some((Idea::Uncastled, 1));
    }
    let at_home = |play: &Play, plies: usize| undeveloped(play.before(plies).board(), loser);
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
