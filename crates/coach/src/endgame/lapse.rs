//! Why a move let an ending's result go, in the terms of endgame books.

use kibitz_chess::{
    score::{Score, Solved},
    tactics::with_turn_passed,
};
use kibitz_review::tablebase::Tablebase;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use shakmaty::{Chess, Color, Position, Rank, Square};

use super::goal::Goal;
use crate::{
    feature::ending::{is_key_square, is_rooks_pawn},
    piece::Index,
    structure::{has_wrong_bishop, is_in_square, is_pawn_ending, passers},
};

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Lapse {
    /// The fifty-move rule comes first.
    TooSlow,
    /// The player's king cannot get into the square of a pawn.
    Outrun,
    /// The other king gets into the square of the player's only pawn, with the player's too far to help.
    Caught,
    /// The other king gets to the corner that it cannot be driven from.
    Corner,
    /// The player's king cannot get to that corner.
    ShutOut,
    /// The kings face each other, and the result would be the player's if it were the other side's move.
    Opposition,
    /// The same with the kings elsewhere.
    Zugzwang,
    /// The player's king is kept from these key squares.
    KeptOut(#[serde_as(as = "Vec<Index>")] Vec<Square>),
    /// The other king reaches one of them.
    LetIn(#[serde_as(as = "Vec<Index>")] Vec<Square>),
}

impl Lapse {
    /// `line` has the positions from after the reply on, as best play goes. `score` is how they stand.
    pub(super) fn find(goal: Goal, line: &[Chess], score: Score, tables: &Tablebase) -> Option<Lapse> {
        if score == Score::Solved(Solved::FiftyMoveDraw) {
            return Some(Lapse::TooSlow);
        }
        let position = line.first()?;
        let (board, player) = (position.board(), position.turn());
        let is_out_of_reach = |pawn: Square| !is_in_square(board, pawn, !player, player);
        if goal == Goal::Hold
            && board.by_color(player).count() == 1
            && passers(board, !player).into_iter().any(is_out_of_reach)
        {
            return Some(Lapse::Outrun);
        }
        if goal == Goal::Win
            && line
                .iter()
                .any(|later| later.board().bishops().any() && has_wrong_bishop(later.board(), player))
        {
            return Some(Lapse::Corner);
        }
        is_pawn_ending(board).then_some(())?;
        zugzwang(goal, position, tables).or_else(|| of_one_pawn(goal, line))
    }
}

fn zugzwang(goal: Goal, position: &Chess, tables: &Tablebase) -> Option<Lapse> {
    let (player, winner) =
        (position.turn(), tables.outcome(&with_turn_passed(position)?)?.winner(!position.turn()));
    let [own, other] = [position.board().king_of(player)?, position.board().king_of(!player)?];
    let faces = own.distance(other) == 2 && (own.file() == other.file() || own.rank() == other.rank());
    goal.is_met_by(winner, player).then_some(if faces { Lapse::Opposition } else { Lapse::Zugzwang })
}

/// King and pawn against king.
fn of_one_pawn(goal: Goal, line: &[Chess]) -> Option<Lapse> {
    let board = line.first()?.board();
    let pawn = board.pawns().single_square()?;
    let owner: Color = board.color_at(pawn)?;
    let [escort, defender] = [board.king_of(owner)?, board.king_of(!owner)?];
    let keys = Vec::from_iter(Square::ALL.into_iter().filter(|square| is_key_square(*square, pawn, owner)));
    let is_behind = owner.relative_rank(defender.rank()) <= owner.relative_rank(pawn.rank());
    let enters = |later: &Chess| {
        later.board().pawns().contains(pawn)
            && later.board().king_of(owner).is_some_and(|king| keys.contains(&king))
    };
    Some(match goal {
        Goal::Win
            if escort.distance(pawn) > defender.distance(pawn)
                && (is_behind || defender.file().distance(pawn.file()) > 1) =>
        {
            Lapse::Caught
        }
        Goal::Win if is_rooks_pawn(pawn) => return None,
        Goal::Hold if is_rooks_pawn(pawn) => Lapse::ShutOut,
        Goal::Win if owner.relative_rank(pawn.rank()) <= Rank::Fifth => Lapse::KeptOut(keys),
        Goal::Hold if line.iter().any(enters) => Lapse::LetIn(keys),
        Goal::Win | Goal::Hold => return None,
    })
}
