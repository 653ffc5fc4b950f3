//! The essential endings, from the easiest.
//!
//! A row of `data/endings.tsv` has a key, a level, a goal, the men with the player as White and to move,
//! and the files by which they may all be shifted.

use std::sync::LazyLock;

use kibitz_chess::game::start::Start;
use shakmaty::{Board, ByRole, CastlingMode, Chess, Color, File, Position, Setup, Square};

use super::goal::Goal;

/// The rating, on Lichess's scale, from which each level's endings are worth a player's time.
pub const LEVELS: [u16; 4] = [0, 1100, 1500, 1900];
/// With more men than this, a game's ending has little to do with any of these.
const MOST_MEN: usize = 10;

#[derive(Debug, PartialEq, Eq)]
pub struct Endgame {
    pub key: &'static str,
    /// An index into [`LEVELS`].
    pub level: usize,
    pub goal: Goal,
    board: Board,
    shifts: Vec<i32>,
}

fn read(row: &'static str) -> Option<Endgame> {
    let [key, level, goal, board, shifts] = Vec::from_iter(row.split('\t')).try_into().ok()?;
    Some(Endgame {
        key,
        level: level.parse::<usize>().ok()?.checked_sub(1)?,
        goal: goal.parse().ok()?,
        board: board.parse().ok()?,
        shifts: shifts.split(',').flat_map(str::parse).collect(),
    })
}

fn shifted(board: &Board, files: i32) -> Option<Board> {
    let mut moved = Board::empty();
    for (square, piece) in board {
        moved.set_piece_at(Square::from_coords(square.file().offset(files)?, square.rank()), piece);
    }
    Some(moved)
}

impl Endgame {
    pub fn all() -> &'static [Endgame] {
        static ALL: LazyLock<Vec<Endgame>> =
            LazyLock::new(|| include_str!("../../data/endings.tsv").lines().filter_map(read).collect());
        &ALL
    }

    pub fn named(key: &str) -> Option<&'static Endgame> {
        Endgame::all().iter().find(|own| own.key == key)
    }

    /// The positions that differ by more than a reflection.
    pub fn shifted_starts(&self) -> Vec<Setup> {
        let mut shifts = self.shifts.clone();
        shifts.sort_by_key(|files| files.abs());
        let boards = shifts.into_iter().filter_map(|files| shifted(&self.board, files));
        boards.map(|board| Setup { board, ..Setup::empty() }).collect()
    }

    /// Each `variant` differs from the one before it in its colour, its wing or its files. The first is the usual diagram.
    pub fn start(&self, variant: usize) -> Start {
        let starts = self.shifted_starts();
        let mut setup = starts.get(variant / 2 % starts.len().max(1)).cloned().unwrap_or_default();
        if variant % 2 == 1 {
            setup.board.flip_horizontal();
        }
        if variant / (2 * starts.len().max(1)) % 2 != variant % 2 {
            setup.mirror();
        }
        Start::from_setup(setup, CastlingMode::Standard).unwrap_or_default()
    }

    /// The one most like `position`, among those with its pieces and the `goal` of its side to move.
    pub fn like(position: &Chess, goal: Goal) -> Option<&'static Endgame> {
        let (board, player) = (position.board(), position.turn());
        let outline = Outline::of(board, player);
        let fitting =
            Endgame::all().iter().filter(|own| own.goal == goal && board.occupied().count() <= MOST_MEN);
        let distances =
            fitting.filter_map(|own| Some((own, Outline::of(&own.board, Color::White).distance(&outline)?)));
        distances.min_by_key(|(_, distance)| *distance).map(|(own, _)| own)
    }
}

/// What tells one ending from another. Each pair has the player first.
struct Outline {
    men: [ByRole<u8>; 2],
    /// Of each side's foremost pawn: how far it is from the edge, and how far it has come.
    leaders: [Option<(u32, u32)>; 2],
}

impl Outline {
    fn of(board: &Board, player: Color) -> Outline {
        let leader = |side: Color| {
            let place = |pawn: Square| {
                (
                    pawn.file().distance(File::A).min(pawn.file().distance(File::H)),
                    side.relative_rank(pawn.rank()).to_u32(),
                )
            };
            board.by_piece(side.pawn()).into_iter().map(place).max_by_key(|(_, rank)| *rank)
        };
        Outline {
            men: [player, !player].map(|side| board.material_side(side)),
            leaders: [player, !player].map(leader),
        }
    }

    /// `None` if they have other pieces, or one has pawns and the other none.
    fn distance(&self, other: &Outline) -> Option<u32> {
        let pieces = |own: &Outline| own.men.map(|men| ByRole { pawn: 0, ..men });
        let has_pawns = |own: &Outline| own.leaders != [None; 2];
        let of_side = |side: usize| {
            let places = self.leaders[side].zip(other.leaders[side]).map_or(
                0,
                |((file, rank), (other_file, other_rank))| {
                    // A rook's pawn changes every rule.
                    6 * u32::from((file == 0) != (other_file == 0))
                        + file.abs_diff(other_file)
                        + rank.abs_diff(other_rank)
                },
            );
            10 * u32::from(self.men[side].pawn.abs_diff(other.men[side].pawn)) + places
        };
        (pieces(self) == pieces(other) && has_pawns(self) == has_pawns(other))
            .then(|| of_side(0) + of_side(1))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_row_is_read_and_has_legal_starts_that_differ() {
        assert_eq!(Endgame::all().len(), include_str!("../../data/endings.tsv").lines().count());
        assert!(Endgame::all().len() >= 40 && Endgame::all().is_sorted_by_key(|own| own.level));
        for own in Endgame::all() {
            let starts = Vec::from_iter((0..4 * own.shifts.len()).map(|variant| own.start(variant)));
            assert!(!starts.iter().any(Start::is_standard), "{}", own.key);
            assert_eq!(
                BTreeSet::from_iter(starts.iter().map(|start| start.fen().to_string())).len(),
                starts.len(),
                "{}",
                own.key
            );
        }
    }

    #[test]
    fn a_games_ending_finds_its_lesson() {
        let like = |fen: &str, goal| {
            Endgame::like(Start::from_fen(fen, CastlingMode::Standard).unwrap().position(), goal)
                .map(|own| own.key)
        };
        assert_eq!(like("4r3/8/8/8/8/2R5/3p1K2/3k4 b - - 0 60", Goal::Win), Some("lucena"));
        assert_eq!(like("3k4/7R/8/2KP4/8/8/8/6r1 b - - 0 60", Goal::Hold), Some("philidor"));
        assert_eq!(like("8/8/8/8/6kp/8/4K3/8 w - - 0 60", Goal::Hold), Some("rook-pawn"));
        assert_eq!(like("8/8/8/2k5/8/8/4K3/6Q1 b - - 0 60", Goal::Hold), None);
        assert_eq!(like("r5k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w - - 0 30", Goal::Win), None);
    }
}
