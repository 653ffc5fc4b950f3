//! The chess that the replay needs, from shakmaty alone.

use anyhow::{Context, Result, ensure};
use kibitz_chess::score::{Score, Solved};
use kibitz_coach::piece::Piece;
use shakmaty::{Bitboard, Board, Chess, Color, File, Move, Position, Role, Square, attacks, uci::UciMove};

/// More than all the material, so that a mate outweighs it.
const MATE: i32 = 1000;

pub fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 100,
    }
}

pub fn own(board: &Board, side: Color, role: Role) -> Bitboard {
    board.by_piece(role.of(side))
}

/// How many more of `role` one side has than the other.
pub fn surplus(position: &Chess, side: Color, role: Role) -> i32 {
    own(position.board(), side, role).count() as i32 - own(position.board(), !side, role).count() as i32
}

pub fn balance(position: &Chess, side: Color) -> i32 {
    Role::ALL.into_iter().map(|role| value(role) * surplus(position, side, role)).sum()
}

/// A score on one scale, on which a nearer mate is better.
pub fn centipawns(score: Score, side: Color) -> i32 {
    match (score, score.mate_for(side), score.mate_for(!side)) {
        (Score::Centipawns(white), ..) => side.fold_wb(white, -white),
        (_, Some(moves), _) => 100 * (MATE - i32::from(moves)),
        (_, _, Some(moves)) => 100 * (i32::from(moves) - MATE),
        (Score::Solved(Solved::Win { winner, .. }), ..) => {
            if winner == side {
                50 * MATE
            } else {
                -50 * MATE
            }
        }
        _ => 0,
    }
}

pub fn after(position: &Chess, played: Move) -> Chess {
    let mut position = position.clone();
    position.play_unchecked(played);
    position
}

pub fn passed(position: &Chess) -> Result<Chess> {
    position.clone().swap_turn().ok().context("a side in check cannot pass")
}

pub fn legal(position: &Chess, uci: UciMove) -> Result<Move> {
    uci.to_move(position).ok().with_context(|| format!("{uci} is illegal"))
}

pub fn king(board: &Board, side: Color) -> Result<Square> {
    board.king_of(side).context("a king is missing")
}

pub fn stands(board: &Board, side: Color, piece: Piece) -> Result<Square> {
    let is_there = board.piece_at(piece.square) == Some(piece.role.of(side));
    ensure!(is_there, "no {side} {:?} is on {}", piece.role, piece.square);
    Ok(piece.square)
}

pub fn attackers(board: &Board, square: Square, side: Color) -> Bitboard {
    board.attacks_to(square, side, board.occupied())
}

/// The attackers, with those lined up behind another.
pub fn battery(board: &Board, square: Square, side: Color) -> Bitboard {
    let mut found = Bitboard::EMPTY;
    loop {
        let more = Color::ALL
            .into_iter()
            .fold(found, |all, color| all | board.attacks_to(square, color, board.occupied() & !found));
        if more == found {
            return found & board.by_color(side);
        }
        found = more;
    }
}

pub fn hits(board: &Board, from: Square, to: Square) -> bool {
    board.attacks_from(from).contains(to)
}

/// The piece of `side` that attacks `front`, and would attack `back` without it.
pub fn through(board: &Board, side: Color, front: Square, back: Square) -> Option<Square> {
    let behind = board.attacks_to(back, side, board.occupied().without(front));
    behind.into_iter().find(|&slider| attacks::between(slider, back).contains(front))
}

fn gain(played: Move) -> i32 {
    played.capture().map_or(0, value) + played.promotion().map_or(0, |role| value(role) - 1)
}

/// What the side to move wins by taking on `square`, if it wants to.
pub fn exchange_on(position: &Chess, square: Square) -> i32 {
    let captures = position.capture_moves().into_iter().filter(|capture| capture.to() == square);
    let cheapest = captures.min_by_key(|&capture| (value(capture.role()), -gain(capture)));
    cheapest.map_or(0, |capture| exchange(position, capture).max(0))
}

/// What a move wins once the captures on its square are over.
pub fn exchange(position: &Chess, played: Move) -> i32 {
    gain(played) - exchange_on(&after(position, played), played.to())
}

/// The balance for the side to move once no capture or promotion pays.
pub fn settled(position: &Chess) -> i32 {
    fn search(position: &Chess, mut floor: i32, ceiling: i32, depth: u8) -> i32 {
        let mut moves = position.legal_moves();
        if moves.is_empty() && position.is_check() {
            return -MATE;
        }
        if depth == 0 {
            return balance(position, position.turn());
        }
        if !position.is_check() {
            floor = floor.max(balance(position, position.turn()));
            moves.retain(|played| gain(*played) > 0);
        }
        moves.sort_by_key(|&played| (-gain(played), value(played.role())));
        for played in moves {
            if floor >= ceiling {
                break;
            }
            floor = floor.max(-search(&after(position, played), -ceiling, -floor, depth - 1));
        }
        floor
    }
    search(position, -MATE, MATE, 8)
}

pub fn settled_for(position: &Chess, side: Color) -> i32 {
    if position.turn() == side { settled(position) } else { -settled(position) }
}

/// Whether `played` mates within so many moves, itself included, against every defence.
pub fn forces_mate(position: &Chess, played: Move, moves: usize) -> bool {
    let position = after(position, played);
    let is_lost = |defence: &Move| {
        let position = after(&position, *defence);
        position.legal_moves().iter().any(|&next| forces_mate(&position, next, moves - 1))
    };
    position.is_checkmate()
        || moves > 1 && !position.is_stalemate() && position.legal_moves().iter().all(is_lost)
}

/// Counted from the side's own back rank, which is 1.
pub fn rank_for(side: Color, square: Square) -> i32 {
    1 + square.rank().distance(side.backrank()) as i32
}

pub fn pawns_on(board: &Board, side: Color, file: File) -> Bitboard {
    own(board, side, Role::Pawn) & Bitboard::from_file(file)
}

/// The enemy pawns in front of `square`, on its file or next to it.
pub fn pawns_ahead(board: &Board, side: Color, square: Square) -> impl Iterator<Item = Square> {
    own(board, !side, Role::Pawn).into_iter().filter(move |&pawn| {
        pawn.file().distance(square.file()) <= 1 && rank_for(side, pawn) > rank_for(side, square)
    })
}

pub fn is_passer(board: &Board, side: Color, square: Square) -> bool {
    own(board, side, Role::Pawn).contains(square) && pawns_ahead(board, side, square).next().is_none()
}

/// The rule of the square, for a king whose opponent is to move.
pub fn is_in_square(king: Square, pawn: Square, owner: Color) -> bool {
    let goal = Square::from_coords(pawn.file(), (!owner).backrank());
    king.distance(goal) as i32 <= (8 - rank_for(owner, pawn)).min(5)
}

/// The squares that a piece reaches, less those that its own side occupies.
pub fn scope(board: &Board, side: Color, square: Square) -> Bitboard {
    board.attacks_from(square) & !board.by_color(side)
}

/// A line that has been played out.
#[derive(Clone)]
pub struct Walk {
    pub moves: Vec<Move>,
    /// One more than the moves.
    positions: Vec<Chess>,
}

impl Walk {
    pub fn new(start: &Chess, line: &[UciMove]) -> Result<Walk> {
        let mut walk = Walk { moves: Vec::new(), positions: vec![start.clone()] };
        for &uci in line {
            let played = legal(walk.end(), uci)?;
            walk.positions.push(after(walk.end(), played));
            walk.moves.push(played);
        }
        Ok(walk)
    }

    /// The position after so many plies, or else the last.
    pub fn at(&self, plies: usize) -> &Chess {
        &self.positions[plies.min(self.moves.len())]
    }

    pub fn end(&self) -> &Chess {
        self.at(self.moves.len())
    }

    pub fn positions(&self) -> &[Chess] {
        &self.positions
    }

    pub fn first(&self, plies: usize) -> Walk {
        let plies = plies.min(self.moves.len());
        Walk { moves: self.moves[..plies].to_vec(), positions: self.positions[..=plies].to_vec() }
    }

    /// The moves of one side, each with its index.
    pub fn moves_of(&self, side: Color) -> impl Iterator<Item = (usize, Move)> + '_ {
        self.moves.iter().copied().enumerate().filter(move |&(index, _)| self.at(index).turn() == side)
    }

    /// The index of the move that takes the piece which is on `square` after `plies`, wherever it goes.
    pub fn capture_of(&self, mut square: Square, plies: usize) -> Option<usize> {
        let owner = self.at(plies).board().color_at(square)?;
        for (index, played) in self.moves.iter().enumerate().skip(plies) {
            if played.from() == Some(square) {
                square = played.to();
            } else if self.at(index + 1).board().color_at(square) != Some(owner) {
                return played.is_capture().then_some(index);
            }
        }
        None
    }

    /// Where the piece that ends on `square` started.
    pub fn origin(&self, side: Color, square: Square) -> Square {
        let moves: Vec<(usize, Move)> = self.moves_of(side).collect();
        moves
            .iter()
            .rev()
            .fold(square, |at, (_, played)| played.from().filter(|_| played.to() == at).unwrap_or(at))
    }

    /// What `side` is up on the start after so many plies, once the captures are over.
    pub fn gain(&self, side: Color, plies: usize) -> i32 {
        settled_for(self.at(plies), side) - balance(self.at(0), side)
    }
}
