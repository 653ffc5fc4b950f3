use kibitz_chess::ply::Ply;
use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, Chess, Color, Position, attacks};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// The first position of each later phase that the game reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phases {
    pub middlegame: Option<Ply>,
    pub endgame: Option<Ply>,
}

impl Phases {
    pub fn of(positions: &[Chess]) -> Phases {
        let endgame = positions.iter().position(|position| pieces(position.board()) <= 6).map(Ply);
        let middlegame = positions.iter().position(|position| is_past_opening(position.board())).map(Ply);
        Phases { middlegame: middlegame.filter(|&ply| Some(ply) != endgame), endgame }
    }

    /// The phase of the move played from position `ply`.
    pub fn at(self, ply: Ply) -> Phase {
        let reached = |start: Option<Ply>| start.is_some_and(|start| ply >= start);
        if reached(self.endgame) {
            Phase::Endgame
        } else if reached(self.middlegame) {
            Phase::Middlegame
        } else {
            Phase::Opening
        }
    }
}

fn pieces(board: &Board) -> usize {
    (board.occupied() & !board.kings() & !board.pawns()).count()
}

fn is_past_opening(board: &Board) -> bool {
    let left_home =
        |color: Color| (board.by_color(color) & Bitboard::from_rank(color.backrank())).count() < 4;
    pieces(board) <= 10 || Color::ALL.into_iter().any(left_home) || men_in_contact(board) >= WELL_MIXED
}

/// The count that best matches where Lichess starts the middlegame.
const WELL_MIXED: usize = 8;

/// The men that stand next to an enemy.
fn men_in_contact(board: &Board) -> usize {
    board
        .iter()
        .filter(|(square, man)| (attacks::king_attacks(*square) & board.by_color(!man.color)).any())
        .count()
}
