use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position, Role, Square};

use crate::tactics;

/// A piece or pawn, where it stands at the moment that a fact is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    #[serde(with = "crate::as_text::role")]
    pub role: Role,
    #[serde(with = "crate::as_text")]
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
