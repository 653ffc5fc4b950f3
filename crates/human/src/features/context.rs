//! Features of the whole situation, which shape how every move is seen.

use shakmaty::{CastlingSide, Position};

use super::{
    rows::{RowList, band, flag, up_to},
    sight::{Sight, captured, role, squares, stake},
};

pub fn context(sight: &Sight, out: &mut RowList) {
    let (situation, us) = (sight.situation, sight.us);
    out.begin();
    let [standing, in_danger] = [out.block([12, 64]), out.block([12, 64])];
    for square in sight.board.occupied() {
        out.add(standing, [sight.piece_at(square), sight.square(square)]);
    }
    for square in sight.endangered.white | sight.endangered.black {
        out.add(in_danger, [sight.piece_at(square), sight.square(square)]);
    }
    for plies in 0..2 {
        let earlier = situation.earlier(plies);
        let (kind, (from, to)) = earlier.map_or(((0, 6), (sight.kings.white, sight.kings.white)), |played| {
            (role(played.role()), squares(played))
        });
        out.put_if(earlier.is_some(), [kind, sight.square(to)]);
        out.put_if(earlier.is_some(), [sight.square(from)]);
        out.put([flag(earlier.is_some()), earlier.map_or((0, 6), captured)]);
    }
    let castles = situation.position.castles();
    out.put([us, !us].map(|color| {
        (
            CastlingSide::ALL
                .iter()
                .fold(0, |rights, side| 2 * rights + usize::from(castles.has(color, *side))),
            4,
        )
    }));
    out.put([flag(us.is_white()), band(situation.ply(), [2, 4, 6, 8, 11, 14, 18, 24, 32, 42, 56, 72, 96])]);
    out.put([band(sight.balance, [-9, -5, -3, -1, 0, 1, 2, 4, 6, 10]), sight.phase]);
    out.put([flag(situation.position.is_check()), stake(sight.at_stake[us]), stake(sight.at_stake[!us])]);
    out.put([up_to(sight.board.occupied().count() / 2, 16)]);

    // Coarse and fine bands together, so that neighbouring ratings share what they learn.
    let (conditions, rating) = (&situation.conditions, usize::from(situation.conditions.rating()));
    let level = up_to((rating - 600) / 400, 5);
    out.put([level]);
    out.put([up_to((rating - 400) / 400, 6)]);
    out.put([up_to((rating - 500) / 200, 11)]);
    out.put_if(situation.is_dated, [level]);
    out.put([band(conditions.advantage(), [-300, -100, 100, 300])]);

    let [base, increment, own, other] = conditions.seconds();
    let is_timed = conditions.control.is_some() || conditions.clocks.is_some();
    let pace = band(base + 40.0 * increment, [25.0, 50.0, 100.0, 180.0, 290.0, 480.0, 900.0, 1500.0]);
    let has_clocks = conditions.clocks.is_some();
    out.put_if(is_timed, [pace]);
    out.put_if(is_timed, [band(base + 40.0 * increment, [180.0, 480.0]), level]);
    out.put_if(
        has_clocks,
        [band(own, [1.5, 3.0, 5.0, 8.0, 12.0, 20.0, 30.0, 45.0, 90.0, 240.0]), flag(increment > 0.0)],
    );
    out.put_if(has_clocks, [band(own + 8.0 * increment, [4.0, 10.0, 25.0])]);
    out.put_if(has_clocks, [band(other + 8.0 * increment, [3.0, 7.0, 15.0, 40.0])]);
}
