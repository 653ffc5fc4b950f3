//! The ideas of the ending, each by its textbook definition.

use anyhow::{Context, Result, bail, ensure};
use kibitz_coach::idea::Idea;
use shakmaty::{Chess, Color, File, Position, Role, Square};

use super::board::{is_in_square, is_passer, king, own, rank_for, stands};

pub fn holds(idea: Idea, loser: Color, position: &Chess) -> Result<()> {
    let (board, winner) = (position.board(), !loser);
    let (ours, theirs) = (king(board, loser)?, king(board, winner)?);
    let pieces = board.occupied() & !board.pawns() & !board.kings();
    let goal = |side: Color| {
        own(board, side, Role::Pawn)
            .first()
            .map(|pawn| Square::from_coords(pawn.file(), (!side).backrank()))
            .context("there is no pawn")
    };
    let is_rook_and_pawn = pieces == board.rooks() && board.occupied().count() == 5;
    match idea {
        Idea::Opposition => {
            let gaps = [ours.file().distance(theirs.file()), ours.rank().distance(theirs.rank())];
            ensure!(
                pieces.is_empty() && position.turn() == loser && gaps.iter().all(|gap| gap % 2 == 0),
                "the kings do not face each other"
            );
        }
        Idea::KeySquare(_) => {
            let pawn = board.pawns().single_square().context("there is not one pawn")?;
            ensure!(
                pieces.is_empty()
                    && theirs.file().distance(pawn.file()) <= 1
                    && rank_for(winner, theirs) > rank_for(winner, pawn),
                "the king is not in front"
            );
        }
        Idea::CutOff(rook) => {
            let file = stands(board, winner, rook)?.file();
            let is_beyond = |pawn: Square| {
                is_passer(board, winner, pawn) && pawn.file().cmp(&file) == file.cmp(&ours.file())
            };
            ensure!(
                file != ours.file() && own(board, winner, Role::Pawn).into_iter().any(is_beyond),
                "the rook is not between them"
            );
        }
        Idea::Lucena => {
            ensure!(is_rook_and_pawn && goal(winner)? == theirs, "the king is not on the queening square")
        }
        Idea::Philidor => {
            let holds_sixth =
                own(board, winner, Role::Rook).into_iter().all(|rook| rank_for(loser, rook) == 6);
            ensure!(
                is_rook_and_pawn && holds_sixth && goal(loser)?.distance(theirs) <= 1,
                "it is not Philidor's position"
            );
        }
        Idea::WrongBishop => {
            let corner = goal(loser)?;
            ensure!(
                matches!(corner.file(), File::A | File::H) && pieces == own(board, loser, Role::Bishop),
                "it is another ending"
            );
            ensure!(
                pieces.into_iter().all(|bishop| bishop.is_light() != corner.is_light()),
                "the bishop is the right one"
            );
        }
        Idea::OppositeBishops => {
            let [one, other] =
                Color::ALL.map(|side| own(board, side, Role::Bishop).single_square().map(Square::is_light));
            ensure!(
                pieces.count() == 2 && one.zip(other).is_some_and(|(one, other)| one != other),
                "they are not opposite"
            );
        }
        Idea::OutOfSquare(pawn) | Idea::LostRace(pawn) => {
            ensure!(is_passer(board, winner, pawn.square), "it is not passed");
            ensure!(!is_in_square(ours, pawn.square, winner), "the king is inside the square");
        }
        _ => bail!("no check for {idea:?}"),
    }
    Ok(())
}
