//! The fine stage's features, which examine the position after a move. Only the likeliest few moves get them.

use kibitz_chess::{
    openings,
    tactics::{after, haul, with_turn_passed},
};
use shakmaty::{Bitboard, Board, Chess, Move, Position, Square, attacks};

use super::{
    rows::{RowList, band, flag, up_to},
    sight::{Reach, Sight, captured, endangered, gain, role, squares, stake},
    tactics::{all_pinned, exchange, quiescence, threats},
};

const QUIESCENCE_DEPTH: u8 = 4;
const LAST_BOOK_PLY: u32 = 30;

pub struct Candidate {
    played: Move,
    /// By the coarse stage alone.
    probability: f32,
    reached: Chess,
    /// The material that it nets once the captures have ended.
    net: i32,
}

impl Candidate {
    pub fn new(sight: &Sight, played: Move, probability: f32) -> Candidate {
        let reached = after(&sight.situation.position, played);
        let net = haul(played) - quiescence(&reached, -40, 40, QUIESCENCE_DEPTH);
        Candidate { played, probability, reached, net }
    }
}

fn surroundings(square: Square) -> Bitboard {
    attacks::king_attacks(square)
        .into_iter()
        .fold(Bitboard::EMPTY, |near, next| near | attacks::king_attacks(next))
}

/// Lists the features of the candidate at `rank` among `all`.
pub fn fine(sight: &Sight, all: &[Candidate], rank: usize, out: &mut RowList) {
    let Candidate { played, probability, ref reached, net } = all[rank];
    let (piece, (from, to)) = (role(played.role()), squares(played));
    out.begin();
    out.put([sight.route(played)]);
    out.put([piece, sight.square(to)]);
    out.put([up_to(rank, 7), band(probability, [0.01, 0.025, 0.05, 0.1, 0.18, 0.3, 0.5, 0.75])]);

    let best = all.iter().map(|other| other.net).max().unwrap_or(net);
    let on_its_square = exchange(&sight.situation.position, played);
    out.put([gain(net), gain(on_its_square), flag(played.is_capture())]);
    out.put([
        band(best - net, [1, 2, 3, 5, 8]),
        up_to(all.iter().filter(|other| other.net == best).count() - 1, 3),
        gain(best),
    ]);
    let rival = out.block([2, 6, 2, 2, 2, 2]);
    for (place, other) in all.iter().enumerate().take(4).filter(|(place, _)| *place != rank) {
        let (other_from, other_to) = squares(other.played);
        out.add(
            rival,
            [
                flag(place < rank),
                role(other.played.role()),
                flag(other_from == from),
                flag(other_to == to),
                flag(other.played.is_capture()),
                flag(played.is_capture()),
            ],
        );
    }

    let (near_to, near_from) = (out.block([6, 12, 25]), out.block([6, 12, 9]));
    for square in surroundings(to).without(from) & sight.board.occupied() {
        out.add(near_to, [piece, sight.piece_at(square), sight.offset::<2>(square, to)]);
    }
    for square in attacks::king_attacks(from) & sight.board.occupied() {
        out.add(near_from, [piece, sight.piece_at(square), sight.offset::<1>(square, from)]);
    }
    consequences(sight, played, reached, out);

    let situation = sight.situation;
    let repeats = situation.past.iter().step_by(2).filter(|(_, board)| board == reached.board()).count();
    out.put([up_to(repeats, 2), sight.lead()]);
    out.put_if(
        situation.ply() < LAST_BOOK_PLY,
        [
            flag(situation.ply() < LAST_BOOK_PLY && openings::is_book(reached)),
            band(situation.ply(), [4, 8, 14]),
        ],
    );
    for plies in 0..4 {
        let earlier = situation.earlier(plies);
        let (kind, (_, square)) =
            earlier.map_or(((0, 6), (to, to)), |played| (role(played.role()), squares(played)));
        out.put_if(earlier.is_some(), [kind, sight.offset::<3>(to, square)]);
        out.put_if(
            earlier.is_some(),
            [
                piece,
                flag(square == from),
                flag(square == to),
                flag(reached.board().attacks_from(to).contains(square)),
                earlier.map_or((0, 6), captured),
            ],
        );
    }
}

/// What the move changes: who attacks whom, and which forcing moves each side then has.
fn consequences(sight: &Sight, played: Move, reached: &Chess, out: &mut RowList) {
    let (before, board, us, them) = (sight.board, reached.board(), sight.us, !sight.us);
    let (piece, (from, to)) = (role(played.role()), squares(played));
    let (ours, theirs) = (Reach::of(board, us), Reach::of(board, them));
    let ((our_danger, our_stake), (their_danger, their_stake)) =
        (endangered(board, us, &theirs), endangered(board, them, &ours));
    let pieces = !board.pawns() & !board.kings();

    out.put([stake(sight.at_stake[us]), stake(our_stake), flag(our_danger.contains(to))]);
    out.put([
        stake(sight.at_stake[them]),
        stake(their_stake),
        up_to(their_danger.count(), 2),
        stake(our_stake),
    ]);
    let replies = threats(reached, board.by_color(us) & pieces & !ours.once);
    out.put([band(replies.moves, [1, 2, 3, 5, 10]), flag(reached.is_check()), stake(replies.capture)]);
    out.put([
        up_to(replies.safe_checks, 2),
        flag(replies.mates),
        flag(replies.forks),
        up_to(replies.kicks, 3),
    ]);
    let next = with_turn_passed(reached)
        .map(|passed| threats(&passed, board.by_color(them) & pieces & !theirs.once))
        .unwrap_or_default();
    out.put([up_to(next.safe_checks, 2), flag(next.mates), flag(next.forks), stake(next.capture)]);

    let change = |now: usize, was: usize| band(now as i32 - was as i32, [-6, -3, -1, 0, 1, 2, 4, 7]);
    let safe_steps = |board: &Board, square, enemy: &Reach| {
        (board.attacks_from(square) & !board.by_color(us) & !enemy.once).count()
    };
    out.put([piece, change(ours.mobility, sight.reach[us].mobility)]);
    out.put([piece, change(theirs.mobility, sight.reach[them].mobility)]);
    out.put([
        piece,
        band(safe_steps(board, to, &theirs), [1, 2, 4, 7]),
        band(safe_steps(before, from, &sight.reach[them]), [1, 2, 4, 7]),
    ]);
    for (color, now) in [(them, &ours), (us, &theirs)] {
        let zone = |board: &Board| board.king_of(color).map_or(Bitboard::EMPTY, attacks::king_attacks);
        let pressure =
            |board, reach: &Reach| (zone(board) & reach.once).count() + (zone(board) & reach.twice).count();
        let defence = if color == us { &ours } else { &theirs };
        let weak = (zone(board) & now.twice & !defence.twice).count();
        out.put([
            up_to(pressure(board, now), 6),
            up_to(pressure(before, &sight.reach[!color]), 6),
            up_to(weak, 1),
            flag(board.by_piece((!color).queen()).any()),
        ]);
    }

    let (attack, danger, pins, sees, seen_by) = (
        out.block([12, 3, 3, 3]),
        out.block([12, 2, 8]),
        out.block([12, 2]),
        out.block([6, 12, 64 / 8]),
        out.block([6, 12]),
    );
    for square in (board.occupied() & before.occupied()).without(to) {
        let (enemy, old, own) = if board.by_color(us).contains(square) {
            (&theirs, &sight.reach[them], &ours)
        } else {
            (&ours, &sight.reach[us], &theirs)
        };
        if enemy.count(square) != old.count(square) {
            out.add(
                attack,
                [sight.piece_at(square), old.count(square), enemy.count(square), own.count(square)],
            );
        }
    }
    let in_danger = our_danger | their_danger;
    for square in (in_danger ^ (sight.endangered.white | sight.endangered.black)).without(to).without(from)
        & before.occupied()
    {
        out.add(danger, [sight.piece_at(square), flag(in_danger.contains(square)), sight.rank(square)]);
    }
    let pinned_now = all_pinned(board);
    for square in (pinned_now ^ sight.pinned) & before.occupied() {
        out.add(pins, [sight.piece_at(square), flag(pinned_now.contains(square))]);
    }
    for square in board.attacks_from(to) & board.occupied() & before.occupied() {
        out.add(sees, [piece, sight.piece_at(square), sight.rank(square)]);
    }
    for square in (board.attacks_to(to, us, board.occupied()) | board.attacks_to(to, them, board.occupied()))
        & before.occupied()
    {
        out.add(seen_by, [piece, sight.piece_at(square)]);
    }

    // In an ending, pieces go towards passed pawns, whoever's they are.
    let passers = out.block([6, 2, 49]);
    for pawn in before.pawns().without(from).into_iter().filter(|_| sight.phase.0 == 2) {
        if before.color_at(pawn).is_some_and(|color| sight.is_passed(pawn, color)) {
            out.add(passers, [piece, flag(before.by_color(us).contains(pawn)), sight.offset::<3>(to, pawn)]);
        }
    }
}
