//! The quiet purposes: what a pawn, a piece or the king gains by its new square.

use anyhow::{Context, Result, bail, ensure};
use kibitz_coach::{piece::Piece, purpose::Purpose};
use shakmaty::{Bitboard, Board, Color, File, Position, Role, Square, attacks};

use super::{
    act::Act,
    board::{
        after, attackers, balance, battery, exchange, hits, is_in_square, is_passer, king, legal, own,
        passed, pawns_ahead, pawns_on, rank_for, scope, settled_for,
    },
};

pub fn check(act: &Act, purpose: &Purpose) -> Result<()> {
    use Purpose::*;
    match purpose {
        TakesCentre(_) | Challenges(_) | Undermines(..) | Bypasses(_) | Chains(_) | Storms(_)
        | GainsSpace(_) | PushesPasser(_) => pawn(act, purpose),
        OpenFile(..) | HalfOpenFile(..) | Doubles(_) | CentralFile(_) | TenseFile(_) | SeventhRank(_)
        | RookBehind(_) => rook(act, purpose),
        Opposition | CatchesPawn(_) | KingToCentre(_) | KingToPawn(_) | KingToSafety(_) => {
            monarch(act, purpose)
        }
        _ => any_piece(act, purpose),
    }
}

/// In steps along files and ranks, which tells apart squares that a king's steps do not.
fn steps(one: Square, other: Square) -> u32 {
    one.file().distance(other.file()) + one.rank().distance(other.rank())
}

fn from_centre(square: Square) -> Option<u32> {
    Bitboard::CENTER.into_iter().map(|centre| steps(square, centre)).min()
}

fn is_central(square: Square) -> bool {
    Bitboard::CENTER.into_iter().any(|centre| centre.distance(square) <= 1)
}

fn lands(act: &Act, piece: Piece) -> Result<()> {
    ensure!(act.friend(piece)? == act.played.to(), "another piece moves");
    Ok(())
}

fn pawn(act: &Act, purpose: &Purpose) -> Result<()> {
    let ((old, new), (from, to), side) = (act.boards(), act.path()?, act.side);
    act.is_by(Role::Pawn)?;
    match *purpose {
        Purpose::TakesCentre(square) => {
            ensure!(square == to && Bitboard::CENTER.contains(to), "not in the centre")
        }
        Purpose::Challenges(piece) => ensure!(hits(new, to, act.enemy(piece)?), "they are not in contact"),
        Purpose::Undermines(base, ward) => {
            ensure!(
                hits(new, to, act.enemy(base)?) && hits(new, base.square, act.enemy(ward)?),
                "it strikes at no guard of that"
            )
        }
        Purpose::Bypasses(piece) => {
            ensure!(hits(old, from, act.enemy(piece)?), "they were not in contact");
            ensure!(!act.played.is_capture(), "it takes rather than pushes");
        }
        Purpose::Chains(piece) => ensure!(hits(new, to, act.friend(piece)?), "the pawn does not guard it"),
        Purpose::Storms(square) => {
            let target = king(new, !side)?;
            ensure!(square == to && to.file().distance(target.file()) <= 2, "the king is on another wing");
            ensure!(rank_for(side, target) > rank_for(side, to), "the king is not in front of it");
        }
        Purpose::GainsSpace(square) => ensure!(square == to && rank_for(side, to) >= 4, "it stays near home"),
        Purpose::PushesPasser(square) => {
            ensure!(square == to && is_passer(new, side, to), "it is not passed")
        }
        _ => bail!("no check for {purpose:?}"),
    }
    Ok(())
}

fn rook(act: &Act, purpose: &Purpose) -> Result<()> {
    let ((_, new), (from, to), side) = (act.boards(), act.path()?, act.side);
    act.is_by(if let Purpose::SeventhRank(role) = purpose { *role } else { Role::Rook })?;
    let enters = |file: File| {
        ensure!(to.file() == file && from.file() != file, "it does not come to that file");
        Ok(())
    };
    let pawns = |color| pawns_on(new, color, to.file()).any();
    match *purpose {
        Purpose::OpenFile(_, file) => {
            enters(file)?;
            ensure!(!pawns(side) && !pawns(!side), "the file has a pawn");
        }
        Purpose::HalfOpenFile(_, file) => {
            enters(file)?;
            ensure!(!pawns(side) && pawns(!side), "the file is not half-open");
        }
        Purpose::Doubles(file) => {
            enters(file)?;
            let partners = own(new, side, Role::Rook) & Bitboard::from_file(file) & new.attacks_from(to);
            ensure!(partners.any(), "it sees no other rook there");
        }
        Purpose::CentralFile(file) => {
            enters(file)?;
            ensure!(matches!(file, File::D | File::E), "the file is not central");
        }
        Purpose::TenseFile(file) => {
            enters(file)?;
            let is_in_contact = |pawn| (attackers(new, pawn, !side) & new.pawns()).any();
            let may_leave = pawns_on(new, side, file).into_iter().any(is_in_contact);
            ensure!(may_leave, "no pawn trade takes the mover's pawn off the file");
        }
        Purpose::SeventhRank(_) => {
            ensure!(rank_for(side, to) == 7 && from.rank() != to.rank(), "it does not come to the seventh");
        }
        Purpose::RookBehind(pawn) => {
            let owner = new.color_at(pawn.square).context("no pawn is there")?;
            ensure!(is_passer(new, owner, pawn.square), "it is not passed");
            let is_behind =
                to.file() == pawn.square.file() && rank_for(owner, to) < rank_for(owner, pawn.square);
            ensure!(is_behind && hits(new, to, pawn.square), "the rook is not behind it");
        }
        _ => bail!("no check for {purpose:?}"),
    }
    Ok(())
}

fn monarch(act: &Act, purpose: &Purpose) -> Result<()> {
    let ((_, new), (from, to), side) = (act.boards(), act.path()?, act.side);
    ensure!(act.played.role() == Role::King && !act.played.is_castle(), "the king does not step");
    match *purpose {
        Purpose::Opposition => {
            let other = king(new, !side)?;
            let gaps = [to.file().distance(other.file()), to.rank().distance(other.rank())];
            ensure!(gaps.iter().all(|gap| gap % 2 == 0), "the kings do not face each other");
            ensure!(new.occupied() == new.kings() | new.pawns(), "with pieces on, it means nothing");
        }
        Purpose::CatchesPawn(pawn) => {
            ensure!(is_passer(new, !side, act.enemy(pawn)?), "it is not passed");
            ensure!(is_in_square(to, pawn.square, !side), "the king is outside the square");
            ensure!(!is_in_square(from, pawn.square, !side), "the king was inside already");
        }
        Purpose::KingToCentre(square) => {
            ensure!(square == to && from_centre(to) < from_centre(from), "no nearer")
        }
        Purpose::KingToPawn(pawn) => {
            ensure!(new.pawns().contains(pawn.square), "no pawn is there");
            let gap = |king: Square| (king.distance(pawn.square), steps(king, pawn.square));
            ensure!(gap(to) < gap(from), "no nearer");
        }
        Purpose::KingToSafety(square) => {
            ensure!(square == to && rank_for(side, to) <= 2, "it is out in the open");
            ensure!(!matches!(to.file(), File::D | File::E), "it is in the middle");
            let has_cover = own(new, side, Role::Pawn).into_iter().any(|pawn| pawn.distance(to) <= 2);
            ensure!(has_cover, "no pawn is near to shelter it");
        }
        _ => bail!("no check for {purpose:?}"),
    }
    Ok(())
}

fn are_connected(board: &Board, side: Color) -> bool {
    let rooks = own(board, side, Role::Rook);
    rooks.into_iter().any(|rook| (board.attacks_from(rook) & rooks).any())
}

fn any_piece(act: &Act, purpose: &Purpose) -> Result<()> {
    let ((old, new), (from, to), side) = (act.boards(), act.path()?, act.side);
    let newly_hits = |square| hits(new, to, square) && !hits(old, from, square);
    match *purpose {
        Purpose::Develops(role) => {
            act.is_by(role)?;
            ensure!(!matches!(role, Role::Pawn | Role::King), "that is no piece to develop");
            ensure!(
                from.rank() == side.backrank() && to.rank() != from.rank(),
                "it does not leave the back rank"
            );
        }
        Purpose::Fianchetto => {
            act.is_by(Role::Bishop)?;
            let is_flank = matches!(to.file(), File::B | File::G) && rank_for(side, to) == 2;
            ensure!(is_flank && from.rank() == side.backrank(), "it is no fianchetto");
        }
        Purpose::ControlsCentre(square) => {
            ensure!(Bitboard::CENTER.contains(square), "the square is not central");
            ensure!(newly_hits(square), "it does not newly bear on the square");
        }
        Purpose::Frees(piece) => {
            let square = act.friend(piece)?;
            let opened = scope(new, side, square) & !scope(old, side, square);
            ensure!((opened & attacks::bishop_attacks(square, Bitboard::EMPTY)).any(), "no diagonal opens");
        }
        Purpose::KeepsOut(piece, square) => {
            ensure!(scope(new, !side, act.enemy(piece)?).contains(square), "it could not go there anyway");
            ensure!(newly_hits(square), "the move does not newly guard the square");
            let entries = act.after.legal_moves().into_iter();
            let mut entries =
                entries.filter(|entry| entry.from() == Some(piece.square) && entry.to() == square);
            ensure!(entries.all(|entry| exchange(&act.after, entry) < 0), "it can still go there");
        }
        Purpose::Luft(square) => {
            let king = king(new, side)?;
            ensure!(
                king.rank() == side.backrank() && square.rank() != king.rank(),
                "it is no back-rank escape"
            );
            ensure!(square == from && king.distance(square) == 1, "no square is freed next to the king");
            ensure!(attackers(new, square, !side).is_empty(), "the enemy attacks the square");
        }
        Purpose::ConnectsRooks => {
            ensure!(are_connected(new, side) && !are_connected(old, side), "they are not newly connected");
        }
        Purpose::Blockades(pawn) => {
            ensure!(is_passer(new, !side, act.enemy(pawn)?), "it is not passed");
            ensure!(pawn.square.offset(side.fold_wb(-8, 8)) == Some(to), "the piece is not in front of it");
        }
        Purpose::Outpost(piece) => {
            lands(act, piece)?;
            ensure!(rank_for(side, to) >= 4, "it is too near home");
            ensure!((attackers(new, to, side) & new.pawns()).any(), "no pawn guards it");
            ensure!(pawns_ahead(new, side, to).all(|pawn| pawn.file() == to.file()), "a pawn can attack it");
        }
        Purpose::AimsAtKing(role, square) => {
            act.is_by(role)?;
            ensure!(king(new, !side)?.distance(square) == 1, "the square is not next to the king");
            ensure!(newly_hits(square), "it does not newly bear on the square");
        }
        Purpose::GuardsKing(role, square) => {
            act.is_by(role)?;
            ensure!(king(new, side)?.distance(square) == 1, "the square is not next to the king");
            ensure!(newly_hits(square), "it does not newly guard the square");
            ensure!(
                [old, new].iter().any(|board| battery(board, square, !side).any()),
                "nothing attacks the square"
            );
        }
        Purpose::Centralises(piece) => {
            lands(act, piece)?;
            ensure!(is_central(to) && from_centre(to) < from_centre(from), "it does not come to the centre");
        }
        Purpose::Follows(_, plan) => ensure!(plan.square() == to, "the move is no part of it"),
        Purpose::Occupies(piece) => {
            lands(act, piece)?;
            ensure!(pawns_ahead(new, side, to).all(|pawn| pawn.file() == to.file()), "a pawn can attack it");
        }
        Purpose::QueenFile(file) => {
            act.is_by(Role::Queen)?;
            ensure!(
                to.file() == file && !new.pawns().intersects(Bitboard::from_file(file)),
                "it is no open file"
            );
        }
        Purpose::Diagonal(piece) => {
            lands(act, piece)?;
            ensure!(
                new.attacks_from(to).into_iter().any(|far| far.distance(to) >= 4),
                "it has no long diagonal"
            );
        }
        Purpose::Activates(piece) | Purpose::ImprovesWorst(piece) => {
            lands(act, piece)?;
            ensure!(scope(new, side, to).count() > scope(old, side, from).count(), "it has no more squares");
        }
        Purpose::HeadsFor(role, square) => {
            act.is_by(role)?;
            let walk = act.walk()?;
            let next = walk.moves_of(side).skip(1).find(|(_, next)| next.from() == Some(to));
            ensure!(next.is_some_and(|(_, next)| next.to() == square), "the engine does not take it there");
            ensure!(square != from && !scope(old, side, from).contains(square), "it could go there directly");
        }
        Purpose::Prepares(uci) => {
            let walk = act.walk()?;
            let mut next = walk.moves_of(side).skip(1).take(3);
            let is_planned = next.any(|(index, next)| legal(walk.at(index), uci).is_ok_and(|it| it == next));
            ensure!(is_planned, "it is not among the engine's next moves");
            if let Ok(position) = passed(&act.after) {
                legal(&position, uci).context("this move does not make it possible")?;
            }
            let was_safe = legal(act.before, uci).is_ok_and(|early| {
                exchange(act.before, early) >= 0
                    && settled_for(&after(act.before, early), side) >= balance(act.before, side)
            });
            ensure!(!was_safe, "it was possible and safe already");
        }
        Purpose::Plans(piece, sequel) => {
            lands(act, piece)?;
            let line: Vec<_> = act
                .walk()?
                .moves
                .iter()
                .take(3)
                .skip(1)
                .copied()
                .map(shakmaty::uci::UciMove::from_chess960)
                .collect();
            ensure!(line == sequel, "that is not how the engine goes on");
        }
        Purpose::GivesUp(role) => {
            act.is_by(role)?;
            ensure!(
                act.walk()?.capture_of(to, 1) == Some(1) && exchange(act.before, act.played) < 0,
                "it is not lost"
            );
        }
        Purpose::Moves(piece) => lands(act, piece)?,
        _ => bail!("no check for {purpose:?}"),
    }
    Ok(())
}
