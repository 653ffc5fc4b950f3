//! Quick estimates of material, which trade exactness for speed: a pinned piece still counts as an attacker.

use kibitz_chess::tactics::{after, haul, value};
use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square, attacks};

fn cheapest(board: &Board, pieces: Bitboard) -> Option<(Role, Square)> {
    Role::ALL.into_iter().find_map(|role| Some((role, (pieces & board.by_role(role)).first()?)))
}

/// What `side` nets by starting to take the `victim` on `square`, or zero.
pub(super) fn swap(board: &Board, square: Square, victim: Role, side: Color, occupied: Bitboard) -> i32 {
    let Some((role, from)) = cheapest(board, board.attacks_to(square, side, occupied) & occupied) else {
        return 0;
    };
    let worth = if victim == Role::King { 100 } else { value(victim) };
    (worth - swap(board, square, role, !side, occupied.without(from))).max(0)
}

/// What a move nets on its own square.
pub fn exchange(position: &Chess, played: Move) -> i32 {
    let (board, Some(from), false) = (position.board(), played.from(), played.is_castle()) else { return 0 };
    let occupied = board.occupied().without(from).without(played.to());
    (haul(played)
        - swap(board, played.to(), played.promotion().unwrap_or(played.role()), !position.turn(), occupied))
    .max(-9)
}

/// The pieces of `color` that stand alone between an enemy slider and `behind`.
fn pinned(board: &Board, color: Color, behind: Bitboard) -> Bitboard {
    let mut pinned = Bitboard::EMPTY;
    for target in behind & board.by_color(color) {
        let snipers = (attacks::rook_attacks(target, Bitboard::EMPTY) & board.rooks_and_queens())
            | (attacks::bishop_attacks(target, Bitboard::EMPTY) & (board.bishops() | board.queens()));
        for sniper in snipers & board.by_color(!color) {
            pinned |= (attacks::between(sniper, target) & board.occupied())
                .single_square()
                .map_or(Bitboard::EMPTY, Bitboard::from);
        }
    }
    pinned & board.by_color(color)
}

/// Of both sides, to a king or a queen.
pub(super) fn all_pinned(board: &Board) -> Bitboard {
    let behind = board.kings() | board.queens();
    pinned(board, Color::White, behind) | pinned(board, Color::Black, behind)
}

/// What the side to move nets by captures alone, anywhere on the board.
pub(super) fn quiescence(position: &Chess, mut floor: i32, ceiling: i32, depth: u8) -> i32 {
    let mut moves = position.legal_moves();
    let in_check = position.is_check();
    if in_check && moves.is_empty() {
        return -30;
    }
    if !in_check || depth == 0 || moves.iter().any(|played| !played.is_capture()) {
        floor = floor.max(0);
    }
    moves.retain(|played| depth > 0 && haul(*played) > floor.max(0));
    moves.sort_unstable_by_key(|played| (-haul(*played), played.role(), played.from(), played.to()));
    for played in moves.into_iter().filter(|played| in_check || exchange(position, *played) >= 0).take(3) {
        if floor >= ceiling {
            break;
        }
        let gain = haul(played);
        floor =
            floor.max(gain - quiescence(&after(position, played), gain - ceiling, gain - floor, depth - 1));
    }
    floor
}

/// The forcing moves that the side to move has.
#[derive(Clone, Copy, Default)]
pub(super) struct Threats {
    pub moves: usize,
    pub capture: i32,
    pub safe_checks: usize,
    pub mates: bool,
    /// Safe moves that attack a better or a loose piece, and whether one of them attacks two.
    pub kicks: usize,
    pub forks: bool,
}

pub(super) fn threats(position: &Chess, loose: Bitboard) -> Threats {
    let (board, them) = (position.board(), position.them());
    let legal = position.legal_moves();
    let mut found = Threats { moves: legal.len(), ..Threats::default() };
    for played in legal {
        let Some(from) = played.from().filter(|_| !played.is_castle()) else { continue };
        let role = played.promotion().unwrap_or(played.role());
        let better = match role {
            Role::Pawn => !board.pawns(),
            Role::Knight | Role::Bishop => board.rooks_and_queens(),
            Role::Rook => board.queens(),
            Role::Queen | Role::King => Bitboard::EMPTY,
        };
        let reach = attacks::attacks(played.to(), role.of(position.turn()), board.occupied().without(from));
        let hit = reach & them & (better | loose | board.kings());
        if hit.is_empty() && haul(played) == 0 {
            continue;
        }
        let (gain, checks) = (exchange(position, played), (hit & board.kings()).any());
        found.capture = found.capture.max(gain);
        found.mates |= checks && gain >= 0 && after(position, played).is_checkmate();
        if gain >= 0 {
            found.safe_checks += usize::from(checks);
            found.kicks += usize::from(!checks && hit.any());
            found.forks |= hit.more_than_one();
        }
    }
    found
}
