//! What one piece does where it stands.

use kibitz_chess::tactics::exchange::capture_gain;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{Bitboard, Chess, Color, Position, Role, Square};
use strum::{IntoStaticStr, VariantNames};

use crate::{
    geometry::{bearing_on, danger_to, pin_on, targets, with_turn},
    line_of_play::LineOfPlay,
    piece::{Index, Piece},
    structure,
};

/// More would be a list, and no answer.
const MOST_DUTIES: usize = 3;
const MOST_NAMED: usize = 2;

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Duty {
    /// It could be taken at a profit.
    InDanger,
    PinnedTo(Piece),
    /// The first is pinned to the second.
    Pins(Piece, Piece),
    /// Of these, which are attacked, it is the only guard.
    GuardsAlone(Vec<Piece>),
    Attacks(Vec<Piece>),
    Blockades(Piece),
    IsPassed,
    HoldsOutpost,
    HoldsFile,
    Guards(Vec<Piece>),
    SheltersKing,
    Undeveloped,
    /// It bears on this central square.
    Watches(#[serde_as(as = "Index")] Square),
    /// The number of squares that it can go to without loss.
    HasSquares(usize),
    /// In the engine's line it goes there next.
    GoesTo(#[serde_as(as = "Index")] Square),
}

/// The most telling first. `line` is the best for its owner.
pub(super) fn of(position: &Chess, piece: Piece, owner: Color, line: Option<&LineOfPlay>) -> Vec<Duty> {
    let (board, Piece { role, square }) = (position.board(), piece);
    let named = |pieces: Vec<Piece>| {
        Some(Vec::from_iter(pieces.into_iter().take(MOST_NAMED))).filter(|pieces| !pieces.is_empty())
    };
    let wards = (board.attacks_from(square) & board.by_color(owner) & !board.kings())
        .into_iter()
        .filter_map(|ward| Piece::at(position, ward));
    // A pawn is there to guard, and a piece only guards what is attacked.
    let is_attacked = |ward: &Piece| bearing_on(position, ward.square, !owner).any();
    let attacked = wards.filter(|ward| role == Role::Pawn || is_attacked(ward));
    let (alone, shared): (Vec<Piece>, Vec<Piece>) = attacked
        .partition(|ward| is_attacked(ward) && !bearing_on(position, ward.square, owner).more_than_one());
    let pin = targets(position, square).into_iter().find_map(|front| {
        pin_on(position, front.square)
            .filter(|(_, pinner)| *pinner == piece)
            .map(|(behind, _)| (front, behind))
    });
    let prey =
        targets(position, square).into_iter().filter(|target| pin.is_none_or(|(front, _)| front != *target));
    let blocked = structure::passers(board, !owner)
        .into_iter()
        .find(|pawn| structure::forward(*pawn, !owner) == Some(square));
    let is_shelter = structure::sheltered_king(board, owner)
        .is_some_and(|king| structure::shelter(king, owner).contains(square));
    let found = [
        (role != Role::King && danger_to(position, square) > 0).then_some(Duty::InDanger),
        pin_on(position, square).map(|(behind, _)| Duty::PinnedTo(behind)),
        pin.map(|(front, behind)| Duty::Pins(front, behind)),
        named(alone).map(Duty::GuardsAlone),
        named(prey.collect()).map(Duty::Attacks),
        blocked.map(|pawn| Duty::Blockades(Piece::pawn(pawn))),
        structure::passers(board, owner).contains(square).then_some(Duty::IsPassed),
        (matches!(role, Role::Knight | Role::Bishop) && structure::is_outpost(board, square, owner))
            .then_some(Duty::HoldsOutpost),
        (role == Role::Rook
            && !board.pawns().intersects(Bitboard::from_file(square.file()))
            && !structure::is_ending(board))
        .then_some(Duty::HoldsFile),
        named(shared).map(Duty::Guards),
        (role == Role::Pawn && is_shelter && structure::has_queen(board, !owner))
            .then_some(Duty::SheltersKing),
        (board.attacks_from(square) & Bitboard::CENTER & !board.occupied()).first().map(Duty::Watches),
        (structure::undeveloped(board, owner).contains(square) && position.fullmoves().get() <= 12)
            .then_some(Duty::Undeveloped),
        with_turn(position, owner)
            .filter(|own| role != Role::Pawn && !own.is_check())
            .map(|own| Duty::HasSquares(safe_squares(&own, square))),
    ];
    Vec::from_iter(
        found
            .into_iter()
            .flatten()
            .take(MOST_DUTIES)
            .chain(line.and_then(|line| next_square(line, square)).map(Duty::GoesTo)),
    )
}

fn safe_squares(position: &Chess, square: Square) -> usize {
    let safe = position
        .legal_moves()
        .into_iter()
        .filter(|own| own.from() == Some(square) && capture_gain(position, *own) >= 0);
    Bitboard::from_iter(safe.map(|own| own.to())).count()
}

/// Within its side's next four moves, unless it is taken first.
fn next_square(line: &LineOfPlay, square: Square) -> Option<Square> {
    let first = line.moves().iter().take(8).find(|own| own.from() == Some(square) || own.to() == square)?;
    (first.from() == Some(square))
        .then(|| first.castling_side().map_or(first.to(), |side| side.king_to(line.winner)))
}
