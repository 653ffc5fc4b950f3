//! Seeded games in which nothing can happen, though one side has the material to win.

use Color::{Black, White};
use fastrand::Rng;
use kibitz_chess::tactics::{self, exchange};
use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, File, FromSetup, Move, Position, Rank, Role, Setup, Square,
};

type Family = fn(&mut Rng) -> Option<Board>;

pub const FAMILIES: [(&str, Family); 4] = [
    ("a wall of pawns", wall),
    ("the wrong bishop", wrong_bishop),
    ("opposite bishops", opposite_bishops),
    ("rook and pawn against queen", rook_and_pawn),
];

fn square(file: u32, rank: u32) -> Square {
    Square::from_coords(File::new(file), Rank::new(rank))
}

fn ranks(range: std::ops::Range<u32>) -> Bitboard {
    range.map(|rank| Bitboard::from_rank(Rank::new(rank))).fold(Bitboard::EMPTY, |all, rank| all | rank)
}

fn place(board: &mut Board, rng: &mut Rng, role: Role, color: Color, within: Bitboard) -> Option<()> {
    let free = rng.choice(within & !board.occupied())?;
    board.set_piece_at(free, role.of(color));
    Some(())
}

/// Eight pawns each, head to head in a zigzag, with pieces behind them.
fn wall(rng: &mut Rng) -> Option<Board> {
    let (mut board, low, phase) = (Board::empty(), rng.u32(2..4), rng.u32(0..2));
    for file in 0..8 {
        let rank = low + (file + phase) % 2;
        board.set_piece_at(square(file, rank), White.pawn());
        board.set_piece_at(square(file, rank + 1), Black.pawn());
    }
    for (color, home, most) in [(White, ranks(0..low), 4), (Black, ranks(low + 3..8), 2)] {
        place(&mut board, rng, Role::King, color, home)?;
        for _ in 0..rng.usize(usize::from(color.is_white())..most) {
            let role =
                rng.choice([Role::Rook, Role::Rook, Role::Bishop, Role::Bishop, Role::Knight, Role::Queen])?;
            place(&mut board, rng, role, color, home)?;
        }
    }
    Some(board)
}

fn wrong_bishop(rng: &mut Rng) -> Option<Board> {
    let mut board = Board::empty();
    place(&mut board, rng, Role::King, Black, Bitboard::from(Square::H8) | Square::G8 | Square::G7)?;
    for _ in 0..rng.usize(2..5) {
        place(&mut board, rng, Role::Pawn, White, Bitboard::from_file(File::H) & ranks(1..6))?;
    }
    place(&mut board, rng, Role::Bishop, White, Bitboard::LIGHT_SQUARES & ranks(0..5))?;
    place(&mut board, rng, Role::King, White, ranks(2..6))?;
    Some(board)
}

/// White's pawns stand on the colour of White's bishop, and Black holds the squares in front of them.
fn opposite_bishops(rng: &mut Rng) -> Option<Board> {
    let (mut board, first) = (Board::empty(), rng.u32(0..5));
    for file in first..first + rng.u32(2..5) {
        let pawn = square(file, 3 + file % 2);
        board.set_piece_at(pawn, White.pawn());
        if rng.u8(0..3) == 0 {
            board.set_piece_at(pawn.offset(8)?, Black.pawn());
        }
    }
    let front = board.white().shift(8);
    place(&mut board, rng, Role::King, Black, front)?;
    place(&mut board, rng, Role::Bishop, Black, Bitboard::DARK_SQUARES & ranks(5..8))?;
    place(&mut board, rng, Role::Bishop, White, Bitboard::LIGHT_SQUARES & ranks(0..3))?;
    place(&mut board, rng, Role::King, White, ranks(0..4))?;
    Some(board)
}

fn rook_and_pawn(rng: &mut Rng) -> Option<Board> {
    let (mut board, file) = (Board::empty(), rng.u32(1..7));
    board.set_piece_at(square(file, 6), Black.pawn());
    board.set_piece_at(square(file, 7), Black.king());
    board.set_piece_at(square(rng.choice([file - 1, file + 1])?, 5), Black.rook());
    place(&mut board, rng, Role::Queen, White, ranks(0..5))?;
    place(&mut board, rng, Role::King, White, ranks(0..5))?;
    Some(board)
}

/// A start, and so many moves that take nothing, offer nothing and keep the defending king at its post.
pub fn shuffle(family: Family, plies: usize, rng: &mut Rng) -> Option<(Chess, Vec<Move>)> {
    let setup = Setup { board: family(rng)?, ..Setup::empty() };
    let start = Chess::from_setup(setup, CastlingMode::Standard).ok()?;
    let (mut position, post, mut moves) = (start.clone(), start.board().king_of(Black)?, Vec::new());
    for _ in 0..plies {
        let is_quiet = |played: &Move| {
            let after = tactics::after(&position, *played);
            !played.is_zeroing()
                && !after.is_game_over()
                && after.board().king_of(Black).is_some_and(|king| king.distance(post) <= 1)
                && after.capture_moves().iter().all(|capture| exchange::gain_on(&after, capture.to()) <= 0)
        };
        let played = rng.choice(Vec::from_iter(position.legal_moves().into_iter().filter(is_quiet)))?;
        position.play_unchecked(played);
        moves.push(played);
    }
    Some((start, moves))
}
