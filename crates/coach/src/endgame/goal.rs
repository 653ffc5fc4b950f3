use kibitz_chess::{
    ply::Ply,
    score::{Band, Score},
    tactics::value,
    timeline::Timeline,
};
use kibitz_review::grading::grade::Verdict;
use serde::{Deserialize, Serialize};
use shakmaty::{Board, Color, Position, Role};

/// A draw that has lasted so many of the player's moves is held.
pub const MOVES_TO_HOLD: usize = 15;
/// In percent: the least chance of winning that the engine may give a position that is still won, or still drawn.
const STILL_WON: f64 = 60.0;
const STILL_DRAWN: f64 = 30.0;

/// What the side that moves first plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Win,
    Hold,
}

/// What a side's pieces are worth over the other's, pawns apart.
fn lead_in_pieces(board: &Board, side: Color) -> i32 {
    let pieces = board.iter().filter(|(_, piece)| piece.role != Role::Pawn);
    pieces.map(|(_, piece)| if piece.color == side { value(piece.role) } else { -value(piece.role) }).sum()
}

fn has_basic_mate(board: &Board, side: Color) -> bool {
    board.by_color(!side).count() == 1 && board.rooks_and_queens().any()
}

impl Goal {
    /// The result that the mover had before an error, if the error gave it away.
    pub fn spoilt_by(verdict: &Verdict, mover: Color) -> Option<Goal> {
        let [before, after] =
            [&verdict.best, &verdict.played].map(|line| line.score.win_chance(mover).band());
        (verdict.class.is_error() && after < before).then_some(if before == Band::Winning {
            Goal::Win
        } else {
            Goal::Hold
        })
    }

    /// By a result of the tables.
    pub(super) fn is_met_by(self, winner: Option<Color>, player: Color) -> bool {
        if self == Goal::Win { winner == Some(player) } else { winner != Some(!player) }
    }

    pub fn is_kept_by(self, score: Score, player: Color) -> bool {
        score.win_chance(player).percent() >= if self == Goal::Win { STILL_WON } else { STILL_DRAWN }
    }

    /// Whether the rest needs no showing, given that the result has been kept and the player is to move.
    pub(super) fn is_settled(self, play: &Timeline) -> bool {
        let (player, now) = (play.turn(Ply::START), play.position(play.end()));
        let (first, board) = (play.position(Ply::START).board(), now.board());
        let lead = lead_in_pieces(board, player);
        match self {
            Goal::Win if first.by_color(!player).count() == 1 && first.pawns().is_empty() => false,
            Goal::Win => {
                let gained = lead - lead_in_pieces(first, player).max(0);
                has_basic_mate(board, player) && !has_basic_mate(first, player) || gained >= value(Role::Rook)
            }
            Goal::Hold => {
                let is_harmless = board.by_piece((!player).pawn()).is_empty() && lead >= 0;
                is_harmless || now.has_insufficient_material(!player) || play.plies() >= 2 * MOVES_TO_HOLD
            }
        }
    }
}
