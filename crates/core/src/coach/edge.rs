//! Lasting gains that are not material. They are cited only where no line wins any.

use shakmaty::{Bitboard, Board, Color, File, Position, Rank, Role, Square, attacks};

use super::{Edge, Man, geometry::targets, play::Play};
use crate::tactics::{gain_on, with_turn_passed};

const LONGEST_CITED: usize = 7;
/// The other line gets longer to show the same, so that a mere change of move order is no reason.
const LONGEST_OTHERWISE: usize = 11;
const PLIES_TO_LAST: usize = 4;

/// Whether the winner's edge has come about after so many plies.
type Test = fn(&Play, usize) -> Option<Edge>;

/// The weightiest edge that `play` gets its winner and `otherwise` does not, with its rank, the weightiest first.
pub(super) fn find(play: &Play, otherwise: &Play) -> Option<(usize, Edge, usize)> {
    let tests: [Test; 5] = [broken_cover, lost_castling, passed_pawn, invasion, tempo];
    tests.into_iter().enumerate().find_map(|(rank, test)| {
        let first = |play: &Play, longest: usize| {
            (play.first + 1..=longest.min(play.len())).find_map(|plies| Some((test(play, plies)?, plies)))
        };
        let (edge, plies) = first(play, LONGEST_CITED)?;
        // A line that stopped on a capture would hide its price.
        let is_answered = play
            .get(plies)
            .zip(play.get(plies - 1))
            .is_some_and(|(next, last)| next.is_capture() && next.to() == last.to());
        first(otherwise, LONGEST_OTHERWISE).is_none().then_some((
            rank,
            edge,
            plies + usize::from(is_answered),
        ))
    })
}

fn lasts(play: &Play, plies: usize, holds: impl Fn(&Board) -> bool) -> bool {
    (plies..=plies + PLIES_TO_LAST).all(|later| holds(play.before(later).board()))
}

/// The squares ahead of `square`, on its file and those beside it.
fn ahead(square: Square, color: Color) -> Bitboard {
    let files =
        File::ALL.into_iter().filter(|file| file.distance(square.file()) <= 1).map(Bitboard::from_file);
    let ranks = Rank::ALL
        .into_iter()
        .filter(|rank| color.relative_rank(*rank) > color.relative_rank(square.rank()))
        .map(Bitboard::from_rank);
    files.fold(Bitboard::EMPTY, |all, file| all | file) & ranks.fold(Bitboard::EMPTY, |all, rank| all | rank)
}

/// A capture opens a file in front of a king on the wing, while the winner has a queen to use it.
fn broken_cover(play: &Play, plies: usize) -> Option<Edge> {
    let (loser, start) = (!play.winner, play.before(0).board());
    let king = start.king_of(loser).filter(|king| {
        !matches!(king.file(), File::D | File::E) && loser.relative_rank(king.rank()) <= Rank::Second
    })?;
    let capture = play.get(plies - 1).filter(|played| played.is_capture())?;
    let shelter = attacks::king_attacks(king) | attacks::king_attacks(king.offset(loser.fold_wb(8, -8))?);
    let pawns = |board: &Board| board.by_piece(loser.pawn());
    let gap = [capture.from()?, capture.to()]
        .into_iter()
        .find(|square| (shelter & pawns(start)).contains(*square))?;
    let is_open = |board: &Board| {
        (pawns(board) & shelter & Bitboard::from_file(gap.file())).is_empty()
            && board.by_piece(play.winner.queen()).any()
    };
    lasts(play, plies, is_open).then_some(Edge::KingCover)
}

/// The king is made to move while it could still have castled, with queens on the board.
fn lost_castling(play: &Play, plies: usize) -> Option<Edge> {
    let (before, played) = (play.before(plies - 1), play.get(plies - 1)?);
    let is_driven =
        played.role() == Role::King && !played.is_castle() && (before.is_check() || played.is_capture());
    let could_castle = before.turn() != play.winner && before.castles().has_color(before.turn());
    (is_driven && could_castle && lasts(play, plies, |board| board.by_piece(play.winner.queen()).any()))
        .then_some(Edge::Castling)
}

fn passers(board: &Board, color: Color) -> Bitboard {
    board
        .by_piece(color.pawn())
        .into_iter()
        .filter(|&pawn| (ahead(pawn, color) & board.by_piece((!color).pawn())).is_empty())
        .collect()
}

/// A new passed pawn that is over the middle of the board, or on its way in an ending.
fn passed_pawn(play: &Play, plies: usize) -> Option<Edge> {
    let (old, board) = (passers(play.before(0).board(), play.winner), play.before(plies).board());
    let counts = |pawn: &Square| {
        play.winner.relative_rank(pawn.rank()) >= Rank::Fifth
            || (board.occupied() & !board.pawns()).count() <= 6
                && board.queens().is_empty()
                && play.winner.relative_rank(pawn.rank()) >= Rank::Third
    };
    let is_new = |pawn: &Square| (old & Bitboard::from_file(pawn.file())).is_empty();
    let square = passers(board, play.winner).into_iter().find(|pawn| is_new(pawn) && counts(pawn))?;
    lasts(play, plies, |board| passers(board, play.winner).count() > old.count())
        .then_some(Edge::PassedPawn(Man { role: Role::Pawn, square }))
}

/// A rook or the queen gets to the seventh rank, attacks something there, and is not traded off.
fn invasion(play: &Play, plies: usize) -> Option<Edge> {
    let played = play.get(plies - 1).filter(|played| {
        matches!(played.role(), Role::Rook | Role::Queen) && play.before(plies - 1).turn() == play.winner
    })?;
    let is_deep = |square: Square| play.winner.relative_rank(square.rank()) >= Rank::Seventh;
    let arrives = play.winner.relative_rank(played.to().rank()) == Rank::Seventh && !is_deep(played.from()?);
    let stays = play.capture_of(played.to(), plies).is_none_or(|index| index >= plies + PLIES_TO_LAST);
    (arrives && stays && !targets(play.before(plies), played.to()).is_empty())
        .then_some(Edge::Invasion(Man { role: played.role(), square: played.to() }))
}

/// The winner's first move threatens to win a piece, which then runs. In an ending, that is seldom the story.
fn tempo(play: &Play, plies: usize) -> Option<Edge> {
    let (attack, flight) =
        (play.get(play.first).filter(|_| plies == play.first + 2)?, play.get(play.first + 1)?);
    let attacked = play.before(play.first + 1);
    let man = targets(attacked, attack.to()).into_iter().find(|man| Some(man.square) == flight.from())?;
    (attacked.board().queens().any()
        && !flight.is_capture()
        && gain_on(&with_turn_passed(attacked)?, man.square) >= 2)
        .then_some(Edge::Tempo(man))
}
