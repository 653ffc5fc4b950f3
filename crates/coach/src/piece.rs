use kibitz_chess::tactics;
use serde::{Deserialize, Serialize};
use serde_with::{As, TryFromInto};
use shakmaty::{Chess, Position, Role, Square};

/// Sends a role, a square or a file as its number, since shakmaty gives them no serde support.
pub(crate) type Index = TryFromInto<u8>;

/// A piece or pawn, where it stands at the moment that a fact is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    #[serde(with = "As::<Index>")]
    pub role: Role,
    #[serde(with = "As::<Index>")]
    pub square: Square,
}

impl Piece {
    pub(crate) fn at(position: &Chess, square: Square) -> Option<Piece> {
        Some(Piece { role: position.board().role_at(square)?, square })
    }

    pub(super) fn pawn(square: Square) -> Piece {
        Piece { role: Role::Pawn, square }
    }

    /// For comparing targets, where a king outranks everything.
    pub(super) fn rank(self) -> i32 {
        if self.role == Role::King { 100 } else { tactics::value(self.role) }
    }
}
