//! One player's clock, followed from move to move.

use shakmaty::Color;

use super::{
    MoveTime, Note, Pressure, Turn,
    control::{Rules, SECOND},
};
use crate::game::{clock::Clock, time_control::periods::Periods};

const MOVES_A_GAME: u64 = 40;
const MOST_TIME_TROUBLE: u64 = 300 * SECOND;

/// Times are in milliseconds.
pub(super) struct Running<'a> {
    rules: &'a Rules,
    periods: &'a Periods,
    allotted: Option<u64>,
    /// What the clock shows, and the time of a new period that it does not show yet.
    left: Option<u64>,
    owed: u64,
    has_moved: bool,
    is_berserk: bool,
    /// Whether, for want of readings, the clock is worked out from the moves' own times.
    is_derived: bool,
}

impl<'a> Running<'a> {
    /// `notes` are this player's alone.
    pub fn new(rules: &'a Rules, notes: &[Note], color: Color) -> Running<'a> {
        let (periods, first) = (&rules.periods[color], notes.first().and_then(|note| note.clock));
        let period = periods.first().map(|period| (period.time.millis, period.increment.millis));
        let start = period.filter(|_| rules.is_whole).and_then(|(time, increment)| match first {
            Some(first) if rules.is_first_move_free => Some(first),
            // Some clocks give the increment before the move as well.
            Some(first) if first > time + increment && rules.clock_scale == 1 => {
                Some(time + increment).filter(|start| first <= start + increment)
            }
            // A much lower first reading leaves the start unknown: it may be untagged time odds, a late
            // arrival or a wrong tag.
            Some(first) => Some(time).filter(|time| first >= time - time / 4),
            None => Some(time),
        });
        let running = |is_derived| Running {
            rules,
            periods,
            allotted: start.or(first.filter(|_| rules.is_whole)).or(period.map(|(time, _)| time)),
            left: start,
            owed: 0,
            has_moved: false,
            is_berserk: rules.is_berserk[color],
            is_derived,
        };
        // A clock that would have run out was not the one that the tag describes.
        let (mut trial, mut timed) = (running(true), notes.iter().take_while(|note| note.elapsed.is_some()));
        let holds = first.is_some() || timed.all(|note| trial.advance(*note).shown.is_some());
        Running { left: start.filter(|_| holds), ..running(holds) }
    }

    pub fn left(&self) -> Option<Clock> {
        self.left.map(|millis| Clock { millis })
    }

    pub fn advance(&mut self, note: Note) -> Turn {
        let is_free = !std::mem::replace(&mut self.has_moved, true) && self.rules.is_first_move_free;
        let period = self.periods.at(note.number);
        let increment =
            period.map(|period| if is_free || self.is_berserk { 0 } else { period.increment.millis });
        let delay = period.map_or(0, |period| period.delay.millis);
        let (before, bonus) =
            (self.left.map(|left| left + self.owed), self.periods.bonus(note.number).millis);
        let charged = note.clock.and_then(|now| self.spent_until(now, increment?, bonus));
        // A move that was made within the delay leaves no trace of how long it took.
        let read = charged.filter(|charged| delay == 0 || *charged > 0).map(|charged| charged + delay);
        let spent = note.elapsed.or(read);
        if note.clock.is_none() {
            let derived = before.zip(increment).zip(note.elapsed).filter(|_| self.is_derived);
            self.left = derived.and_then(|((left, increment), spent)| {
                Some((left + increment).checked_sub(spent.saturating_sub(delay))? + bonus)
            });
            self.owed = 0;
        } else {
            self.left = note.clock;
        }
        let time = before.zip(spent).zip(self.allotted).map(|((left, spent), allotted)| MoveTime {
            left: Clock { millis: left },
            allotted: Clock { millis: allotted },
            spent: Clock { millis: spent },
            pressure: self
                .pressure(left, allotted, spent, increment.unwrap_or(0) + delay)
                .filter(|_| !is_free),
        });
        Turn { mover: note.mover, spent: spent.map(|millis| Clock { millis }), shown: self.left(), time }
    }

    /// A period's time is added with its last move, or by some clocks only when one of them reaches zero.
    fn spent_until(&mut self, now: u64, increment: u64, bonus: u64) -> Option<u64> {
        let most = self.left? + increment;
        let rounding = SECOND * self.rules.clock_scale;
        self.owed += bonus;
        if now < most + rounding {
            let spent = most.saturating_sub(now);
            // Unknown if the new period's time may have been added, and used up by this move.
            return (bonus == 0 || spent + bonus > most).then_some(spent);
        }
        // The clock rose, so the time owed was added. If it rose by more, someone gave extra time and the
        // move's time is unknown.
        let most = most + std::mem::take(&mut self.owed);
        (now < most + rounding).then(|| most.saturating_sub(now))
    }

    fn pressure(&self, left: u64, allotted: u64, spent: u64, increment: u64) -> Option<Pressure> {
        if left <= (allotted / 10).min(MOST_TIME_TROUBLE) {
            return Some(Pressure::TimeTrouble);
        }
        let even_share = allotted / MOVES_A_GAME + increment;
        // If an average move takes under four of the clock's units, rounding hides whether a move was rushed.
        let can_tell = even_share >= 4 * SECOND * self.rules.clock_scale;
        (can_tell && spent * 5 < even_share && left * 4 >= allotted).then_some(Pressure::Rushed)
    }
}
