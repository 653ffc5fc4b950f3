//! Positions and moves as Leela Chess Zero spells them, from the mover's side.

use kibitz_human::situation::Situation;
use shakmaty::{Board, CastlingSide, Color, Move, Position, Role, Square};

pub(super) const PLANES: usize = 112;
pub(super) const MOVE_PLANES: usize = 80;
const BOARDS: usize = 8;
const PLANES_A_BOARD: usize = 13;

fn seen(square: Square, us: Color) -> Square {
    us.fold_wb(square, square.flip_vertical())
}

fn boards(situation: &Situation) -> impl Iterator<Item = &Board> {
    [situation.position.board()].into_iter().chain(situation.past.iter().map(|(_, board)| board))
}

/// The plane and the square of every piece, now and on the earlier boards.
pub(super) fn pieces(situation: &Situation) -> impl Iterator<Item = (usize, usize)> {
    let us = situation.position.turn();
    boards(situation).take(BOARDS).enumerate().flat_map(move |(age, board)| {
        board.iter().map(move |(square, piece)| {
            let kind = piece.role as usize - 1 + 6 * usize::from(piece.color != us);
            (PLANES_A_BOARD * age + kind, seen(square, us).into())
        })
    })
}

/// The planes that hold one number all over. Repetitions are known only as far back as the situation remembers.
pub(super) fn uniform(situation: &Situation) -> Vec<(usize, f32)> {
    let (position, us) = (&situation.position, situation.position.turn());
    let repetitions = boards(situation).take(BOARDS).enumerate().map(|(age, board)| {
        let is_repeated = boards(situation).skip(age + 2).step_by(2).any(|earlier| earlier == board);
        (PLANES_A_BOARD * age + 12, f32::from(is_repeated))
    });
    let rights = [us, !us].into_iter().flat_map(|color| {
        [CastlingSide::QueenSide, CastlingSide::KingSide]
            .map(|side| f32::from(position.castles().has(color, side)))
    });
    let rest = [f32::from(us.is_black()), position.halfmoves() as f32, 0.0, 1.0];
    repetitions
        .chain((BOARDS * PLANES_A_BOARD..).zip(rights.chain(rest)))
        .filter(|(_, value)| *value != 0.0)
        .collect()
}

/// The plane and the square of a move's logit. Castling is the king's move to the rook.
pub(super) fn move_place(played: Move, us: Color) -> (usize, usize) {
    const LINES: [(i32, i32); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let (from, to) = (seen(played.from().unwrap_or(played.to()), us), seen(played.to(), us));
    let (across, along) = (to.file() - from.file(), to.rank() - from.rank());
    let promotion =
        [Role::Rook, Role::Bishop, Role::Queen].iter().position(|role| Some(*role) == played.promotion());
    let plane = match (promotion, JUMPS.iter().position(|jump| *jump == (across, along))) {
        (Some(piece), _) => 64 + 3 * (across + 1) as usize + piece,
        (None, Some(jump)) => 56 + jump,
        (None, None) => {
            let line = LINES.iter().position(|line| *line == (across.signum(), along.signum()));
            7 * line.unwrap_or(0) + from.distance(to) as usize - 1
        }
    };
    (plane, from.into())
}

#[cfg(test)]
mod tests {
    use shakmaty::{CastlingMode, Chess, fen::Fen, san::San};

    use super::*;

    #[test]
    fn blacks_moves_are_placed_as_whites_would_be() {
        let fen: Fen = "1n2k2r/8/8/8/8/8/p7/4K3 b k - 0 1".parse().expect("a FEN");
        let position: Chess = fen.into_position(CastlingMode::Standard).expect("a position");
        let places = ["Rh5", "O-O", "Nc6", "a1=Q", "a1=N"].map(|san| {
            move_place(san.parse::<San>().expect("SAN").to_move(&position).expect("a move"), Color::Black)
        });
        assert_eq!(places, [(2, 7), (16, 4), (56, 1), (69, 48), (0, 48)]);
    }
}
