//! How the players spent their time.

use serde::{Deserialize, Serialize};
use shakmaty::ByColor;

use crate::game::{Clock, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveTime {
    /// The mover's clock when the turn began, and when the game began.
    pub left: Clock,
    pub allotted: Clock,
    pub spent: Clock,
    pub pressure: Option<Pressure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pressure {
    /// A tenth of the clock or less was left, and at most five minutes.
    TimeTrouble,
    /// With a quarter of the clock or more left, it took under a fifth of an even share of the game's time.
    Rushed,
}

const MOVES_A_GAME: u64 = 40;

/// One entry for each move, where its clock is known.
pub fn move_times(game: &Game) -> Vec<Option<MoveTime>> {
    let control = game.tags.time_control();
    let increment = control.map_or(0, |control| control.increment.millis);
    // Without a time control, each side's first reading stands for its allotment.
    let mut allotted = ByColor::new_with(|_| control.map(|control| control.base));
    let (mut last, mut mover) = (allotted, shakmaty::Position::turn(game.start().position()));
    let time = |step: &crate::game::Step| {
        let side = mover;
        mover = !mover;
        let left = std::mem::replace(&mut last[side], step.clock);
        let now = step.clock?;
        let allotted = *allotted[side].get_or_insert(now);
        let left = left?;
        let spent = Clock { millis: (left.millis + increment).saturating_sub(now.millis) };
        let even_share = allotted.millis / MOVES_A_GAME + increment;
        let pressure = if left.millis <= (allotted.millis / 10).min(300_000) {
            Some(Pressure::TimeTrouble)
        } else {
            // Clocks come in whole seconds, which cannot tell haste from the pace of bullet.
            let is_hasty =
                even_share >= 4000 && spent.millis * 5 < even_share && left.millis * 4 >= allotted.millis;
            // A clock that went up was given time, and says nothing of this move.
            (is_hasty && now.millis <= left.millis + increment).then_some(Pressure::Rushed)
        };
        Some(MoveTime { left, allotted, spent, pressure })
    };
    game.line().steps.iter().map(time).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pgn;

    #[test]
    fn time_spent_counts_the_increment_and_pressure_is_told_apart() {
        let text = "[TimeControl \"600+5\"] 1. e4 {[%clk 0:10:00]} e5 {[%clk 0:00:50]} 2. Nf3 {[%clk 0:10:03]} Nc6 {[%clk 0:00:54]} 3. d4 *";
        let times = move_times(&pgn::read_game(text, None).unwrap().game);
        let seen: Vec<_> =
            times.iter().map(|time| time.map(|time| (time.spent.seconds(), time.pressure))).collect();
        assert_eq!(
            seen,
            [
                Some((5.0, None)),
                Some((555.0, None)),
                Some((2.0, Some(Pressure::Rushed))),
                Some((1.0, Some(Pressure::TimeTrouble))),
                None
            ]
        );
    }
}
