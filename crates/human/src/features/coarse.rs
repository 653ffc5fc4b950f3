//! The coarse stage's features, which are cheap enough for every legal move.

use shakmaty::{Bitboard, Move, Role, Square, attacks};

use super::{
    rows::{RowList, flag, up_to},
    sight::{Sight, captured, gain, role, squares, stake},
    tactics::exchange,
};

pub fn coarse(sight: &Sight, played: Move, out: &mut RowList) {
    let (board, us, them) = (sight.board, sight.us, !sight.us);
    let ((from, to), piece) = (squares(played), role(played.role()));
    let occupied = board.occupied().without(from).with(to);
    let net = exchange(&sight.situation.position, played);
    let (safe, takes, flees) =
        (flag(net >= 0), flag(played.is_capture()), flag(sight.endangered[us].contains(from)));
    let (was, now) = (
        board.attacks_from(from),
        attacks::attacks(to, played.promotion().unwrap_or(played.role()).of(us), occupied),
    );

    out.begin();
    out.put([sight.route(played)]);
    out.put([piece, sight.square(to), sight.phase]);
    out.put([piece, sight.square(from)]);
    out.put([piece, captured(played), gain(net)]);
    let guards = up_to(board.attacks_to(to, us, occupied).without(from).count(), 2);
    out.put([piece, sight.reach[them].least(to), sight.reach[them].count(to), guards, takes]);
    out.put([piece, sight.reach[them].least(from), sight.reach[us].count(from), flees, safe]);
    out.put([stake(sight.at_stake[us]), flees, stake(sight.at_stake[them]), stake(net), safe]);
    out.put([piece, sight.offset::<4>(to, sight.kings[them]), flag(sight.phase.0 == 2)]);
    out.put([piece, sight.offset::<3>(to, sight.kings[us])]);

    let king = sight.kings[them];
    let uncovers = (attacks::queen_attacks(king, Bitboard::EMPTY).contains(from))
        && board.attacks_to(king, us, occupied).without(from).any();
    out.put_if(
        now.contains(king) || uncovers,
        [piece, flag(uncovers), safe, takes, flag(to.distance(king) == 1)],
    );
    let is_pawn = played.role() == Role::Pawn;
    out.put_if(is_pawn, [sight.rank(to), flag(is_pawn && sight.is_passed(to, us)), safe, sight.phase]);
    out.put_if(played.is_promotion(), [role(played.promotion().unwrap_or(Role::Pawn))]);
    out.put([piece, sight.file_pawns(to.file()), flag(from.file() == to.file())]);
    out.put_if(played.is_capture(), [sight.lead(), captured(played), flag(net == 0)]);

    let (threatens, protects, abandons) =
        (out.block([6, 6, 2, 2, 2]), out.block([6, 6, 3, 2]), out.block([6, 6, 3, 2]));
    for target in now & board.by_color(them) & !board.kings() {
        out.add(
            threatens,
            [
                piece,
                sight.role_at(target),
                flag(sight.reach[them].once.contains(target)),
                flag(was.contains(target)),
                safe,
            ],
        );
    }
    let exposed = board.by_color(us).without(from) & sight.reach[them].once;
    for (block, pieces) in [(protects, exposed & now & !was), (abandons, exposed & was & !now)] {
        for square in pieces {
            out.add(
                block,
                [
                    piece,
                    sight.role_at(square),
                    sight.reach[us].count(square),
                    flag(sight.endangered[us].contains(square)),
                ],
            );
        }
    }

    let earlier = |plies| {
        sight
            .situation
            .earlier(plies)
            .map_or((None, (Square::A1, Square::A1)), |played| (Some(played), squares(played)))
    };
    let (last, (last_from, last_to)) = earlier(0);
    let (last_reach, last_took) = (board.attacks_from(last_to), flag(last.is_some_and(Move::is_capture)));
    out.put_if(last.is_some(), [piece, sight.offset::<4>(to, last_to)]);
    out.put_if(last.is_some() && to == last_to, [piece, captured(played), last_took, stake(net), safe]);
    out.put_if(
        last.is_some(),
        [
            piece,
            flag(last_reach.contains(from)),
            flag(last_reach.contains(to)),
            flag(now.contains(last_to)),
            flees,
            safe,
        ],
    );
    out.put_if(last.is_some(), [sight.offset::<2>(to, last_from), takes]);
    let (own, (own_from, own_to)) = earlier(1);
    let own_piece = own.map_or((0, 6), |own| role(own.role()));
    out.put_if(
        own.is_some(),
        [
            piece,
            own_piece,
            flag(from == own_to),
            flag(to == own_from),
            flag(board.attacks_from(own_to).contains(to)),
            takes,
        ],
    );
    out.put_if(own.is_some(), [sight.offset::<4>(to, own_to), flag(from == own_to), flag(is_pawn)]);
    out.put_if(
        own.is_some(),
        [
            sight.offset::<3>(from, own_from),
            flag(attacks::between(from, to).contains(own_from)),
            flag(is_pawn),
        ],
    );
    let (older, (older_from, older_to)) = earlier(3);
    out.put_if(
        older.is_some(),
        [
            piece,
            flag(from == older_to),
            flag(to == older_from),
            flag(to == older_to),
            flag(from == own_to),
            flag(to == earlier(2).1.1),
        ],
    );
}
