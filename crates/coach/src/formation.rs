//! The common pawn structures, and what each side plays for in them.

use serde::{Deserialize, Serialize};
use serde_with::As;
use shakmaty::{Bitboard, Chess, Color, File, Move, Position, Role, Square};
use strum::{IntoStaticStr, VariantNames};

use crate::{piece::Index, structure};

/// Earlier, the moves of a plan are still the opening's.
pub(crate) const FIRST_MOVE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Formation {
    IsolatedQueenPawn,
    HangingPawns,
    Carlsbad,
    French,
    KingsIndian,
    Benoni,
    Maroczy,
    Stonewall,
    Sicilian,
    CaroSlav,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Plan {
    /// A pawn goes to this square, to meet an enemy pawn.
    Break(#[serde(with = "As::<Index>")] Square),
    /// A knight settles on this square.
    Knight(#[serde(with = "As::<Index>")] Square),
    /// Two pawns advance against three, by way of this square.
    Minority(#[serde(with = "As::<Index>")] Square),
}

/// One side's part in a structure, as it is when White has the first part.
struct Part {
    pawns: &'static [Square],
    empty_files: &'static [File],
    plans: &'static [Plan],
}

const fn part(pawns: &'static [Square], empty_files: &'static [File], plans: &'static [Plan]) -> Part {
    Part { pawns, empty_files, plans }
}

/// The first that fits names the position.
const TABLE: [(Formation, [Part; 2]); 10] = {
    use self::{Formation::*, Plan::*};
    use shakmaty::{File::*, Square::*};
    [
        (IsolatedQueenPawn, [part(&[D4], &[C, E], &[Break(D5), Knight(E5)]), part(&[], &[D], &[Knight(D5)])]),
        (
            HangingPawns,
            [part(&[C4, D4], &[B, E], &[Break(D5), Knight(E5)]), part(&[], &[C, D], &[Break(B5), Break(E5)])],
        ),
        (
            Carlsbad,
            [
                part(&[D4, E3], &[C], &[Minority(B4), Minority(B5), Break(E4)]),
                part(&[C6, D5], &[E], &[Knight(E4), Break(F4)]),
            ],
        ),
        (French, [part(&[D4, E5], &[], &[Break(F5)]), part(&[D5, E6], &[], &[Break(C5), Break(F6)])]),
        (KingsIndian, [part(&[D5, E4], &[], &[Break(C5)]), part(&[D6, E5], &[], &[Break(F5), Break(C6)])]),
        (
            Benoni,
            [
                part(&[D5, E4], &[C], &[Break(E5), Knight(C4)]),
                part(&[C5, D6], &[E], &[Break(F5), Knight(E5)]),
            ],
        ),
        (
            Maroczy,
            [part(&[C4, E4], &[D], &[Knight(D5)]), part(&[D6], &[C], &[Break(B5), Break(D5), Break(F5)])],
        ),
        (Stonewall, [part(&[D4, E3, F4], &[], &[Knight(E5)]), part(&[D5], &[], &[Knight(E4)])]),
        (
            Sicilian,
            [part(&[E4], &[D], &[Break(E5), Knight(D5)]), part(&[D6], &[C], &[Break(D5), Knight(C4)])],
        ),
        (
            CaroSlav,
            [part(&[D4], &[], &[Break(D5), Knight(E5)]), part(&[C6, E6], &[D], &[Break(C5), Break(E5)])],
        ),
    ]
};

impl Formation {
    /// With the plans of `side` in it.
    pub(crate) fn of(position: &Chess, side: Color) -> Option<(Formation, Vec<Plan>)> {
        let board = Some(position.board())
            .filter(|board| position.fullmoves().get() >= FIRST_MOVE && !structure::is_ending(board))?;
        TABLE.iter().flat_map(|row| Color::ALL.map(|first| (row, first))).find_map(
            |((formation, [one, other]), first)| {
                let seen = |square: Square| first.fold_wb(square, square.flip_vertical());
                let fits = |part: &Part, color: Color| {
                    let pawns = board.by_piece(color.pawn());
                    part.pawns.iter().all(|pawn| pawns.contains(seen(*pawn)))
                        && part.empty_files.iter().all(|file| !pawns.intersects(Bitboard::from_file(*file)))
                };
                let plans = if side == first { one } else { other }.plans.iter().map(|plan| plan.moved(seen));
                (fits(one, first) && fits(other, !first)).then(|| (*formation, plans.collect()))
            },
        )
    }

    pub(crate) fn followed_by(position: &Chess, played: Move) -> Option<(Formation, Plan)> {
        let (formation, plans) = Formation::of(position, position.turn())?;
        Some((formation, plans.into_iter().find(|plan| plan.is_served_by(played))?))
    }
}

impl Plan {
    pub fn square(self) -> Square {
        match self {
            Plan::Break(square) | Plan::Knight(square) | Plan::Minority(square) => square,
        }
    }

    fn moved(self, to: impl Fn(Square) -> Square) -> Plan {
        match self {
            Plan::Break(square) => Plan::Break(to(square)),
            Plan::Knight(square) => Plan::Knight(to(square)),
            Plan::Minority(square) => Plan::Minority(to(square)),
        }
    }

    pub(crate) fn is_served_by(self, played: Move) -> bool {
        let role = if matches!(self, Plan::Knight(_)) { Role::Knight } else { Role::Pawn };
        played.role() == role && played.to() == self.square() && !played.is_capture()
    }
}
