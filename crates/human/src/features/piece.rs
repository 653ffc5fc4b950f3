//! Features of one piece where it stands.

use shakmaty::{Role, Square, attacks};

use super::{
    rows::{RowList, band, flag, up_to},
    sight::{Sight, captured, squares},
};

pub fn piece(sight: &Sight, square: Square, out: &mut RowList) {
    let (board, kind) = (sight.board, sight.piece_at(square));
    let color = board.color_at(square).unwrap_or(sight.us);
    let (friends, enemies, reach) = (&sight.reach[color], &sight.reach[!color], board.attacks_from(square));
    let is_pawn = board.role_at(square) == Some(Role::Pawn);

    out.begin();
    out.put([kind, sight.square(square)]);
    out.put([
        kind,
        enemies.least(square),
        enemies.count(square),
        friends.count(square),
        flag(sight.endangered[color].contains(square)),
    ]);
    out.put([kind, sight.offset::<3>(square, sight.kings[!color])]);
    out.put([kind, sight.offset::<2>(square, sight.kings[color])]);
    let safe_steps = (reach & !board.by_color(color) & !enemies.once).count();
    out.put([kind, band(safe_steps, [1, 2, 3, 5, 8]), flag(sight.pinned.contains(square))]);
    out.put([kind, sight.file_pawns(square.file()), sight.phase]);
    out.put_if(is_pawn && sight.is_passed(square, color), [flag(color == sight.us), sight.rank(square)]);

    let arrival =
        sight.situation.past.iter().enumerate().find(|(_, (played, _))| squares(*played).1 == square);
    let (plies, origin, took) = arrival
        .map_or((0, square, (0, 6)), |(plies, (played, _))| (plies, squares(*played).0, captured(*played)));
    out.put_if(arrival.is_some(), [kind, up_to(plies / 2, 3), took]);
    out.put_if(arrival.is_some() && plies < 2, [kind, sight.offset::<2>(origin, square)]);

    let (sees, beside) = (out.block([12, 12]), out.block([12, 12, 9]));
    for target in reach & board.occupied() {
        out.add(sees, [kind, sight.piece_at(target)]);
    }
    for neighbour in attacks::king_attacks(square) & board.occupied() {
        out.add(beside, [kind, sight.piece_at(neighbour), sight.offset::<1>(neighbour, square)]);
    }
}
