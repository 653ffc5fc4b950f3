//! The terms on which a game's clock ran: its time control, in the light of its site and its readings.

use shakmaty::{ByColor, Color, Position};

use super::Note;
use crate::game::{
    Game,
    tags::Tags,
    time_control::{
        Timekeeping,
        periods::{Period, Periods},
    },
};

pub(super) const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;

pub(super) struct Rules {
    pub periods: ByColor<Periods>,
    /// 60 where the readings are hours and minutes, and were read as minutes and seconds.
    pub clock_scale: u64,
    /// Whether the clocks start only after each side's first move, as Lichess's do.
    pub is_first_move_free: bool,
    /// Whether the game's first move is also the first on its clock.
    pub is_whole: bool,
    pub is_berserk: ByColor<bool>,
}

/// The online server that the game was played on, whose time controls are in seconds. `None` for a relayed game.
fn server(tags: &Tags) -> Option<&'static str> {
    let site = tags.known("Site")?.to_lowercase();
    let is_relayed = ["/broadcast/", "/study/", "/events/"].iter().any(|part| site.contains(part));
    ["lichess.org", "chess.com"].into_iter().find(|name| site.contains(name) && !is_relayed)
}

impl Rules {
    /// `None` for a game without a running clock.
    pub fn of(game: &Game, notes: &[Note]) -> Option<Rules> {
        let Timekeeping::Clocks(periods) = Timekeeping::of(&game.tags) else { return None };
        let server = server(&game.tags);
        // A game from a position may have been played from there, or be the end of a longer one.
        let is_full = |note: &Note| match (note.clock, periods[note.mover].all()) {
            (Some(clock), [only]) => clock.abs_diff(only.time.millis) <= only.time.millis / 10,
            _ => false,
        };
        let is_whole = game.start().position().fullmoves().get() == 1
            || server.is_some()
            || notes.iter().take(2).all(is_full);
        let mut rules = Rules {
            periods,
            clock_scale: 1,
            is_first_move_free: false,
            is_whole,
            is_berserk: ByColor::default(),
        };
        if rules.is_in_minutes(notes, server.is_some()) {
            rules.periods.iter_mut().for_each(Periods::take_as_minutes);
        }
        if rules.reads_hours_and_minutes(notes) {
            rules.clock_scale = 60;
        }
        // Each side's base, and its first reading. With a delay, a quick first move also leaves the clock as it was.
        let first = ByColor::new_with(|color| {
            let period = rules.periods[color].first().filter(|period| period.delay.millis == 0)?;
            Some((period.time.millis, notes.iter().find(|note| note.mover == color)?.clock?))
        });
        let starts_untouched =
            first.iter().all(|first| first.is_some_and(|(base, clock)| clock == base || clock == base / 2));
        rules.is_first_move_free = rules.periods.white.first().is_some()
            && server.map_or(starts_untouched && rules.clock_scale == 1, |name| name != "chess.com");
        rules.is_berserk = ByColor::new_with(|color: Color| {
            let is_halved =
                first[color].is_some_and(|(base, clock)| base > 0 && clock.abs_diff(base / 2) < SECOND);
            let is_declared = game.tags.get(color.fold_wb("WhiteBerserk", "BlackBerserk")) == Some("true");
            rules.is_first_move_free && (is_halved || is_declared)
        });
        Some(rules)
    }

    /// The game's first reading, and the period that its side began in.
    fn first_reading(&self, notes: &[Note]) -> Option<(u64, Period)> {
        let (mover, clock) = notes.iter().find_map(|note| Some((note.mover, note.clock?)))?;
        Some((clock, self.periods[mover].first()?))
    }

    /// Whether `90+30` is ninety minutes.
    fn is_in_minutes(&self, notes: &[Note], is_online: bool) -> bool {
        if !self.periods.iter().all(Periods::could_be_minutes) {
            return false;
        }
        let reading_says_so = self.first_reading(notes).is_some_and(|(first, period)| {
            let (time, increment) = (period.time.millis, period.increment.millis);
            first > 4 * (time + 2 * increment) && first <= 90 * time + 2 * increment
        });
        let is_overspent = |color: Color| {
            let elapsed = notes.iter().filter(|note| note.mover == color).filter_map(|note| note.elapsed);
            self.periods[color].first().is_some_and(|Period { time, increment, .. }| {
                time.millis > 0
                    && elapsed.sum::<u64>() > 2 * time.millis + increment.millis * notes.len() as u64
            })
        };
        let is_likely = |color: Color| self.periods[color].looks_like_minutes() || is_overspent(color);
        reading_says_so || !is_online && Color::ALL.into_iter().any(is_likely) && could_be_minutes(notes)
    }

    /// Whether `1:30` is an hour and a half.
    fn reads_hours_and_minutes(&self, notes: &[Note]) -> bool {
        let is_near_start = |(first, period): (u64, Period)| {
            let time = period.time.millis;
            time >= 10 * MINUTE && (time / 2..=time + 2 * MINUTE).contains(&(60 * first))
        };
        self.is_whole && self.first_reading(notes).is_some_and(is_near_start) && could_be_minutes(notes)
    }
}

/// Whether the clock readings could be `h:mm` read as `m:ss`. Those have no fractions, and rise by more than
/// one minute only when a period ends.
fn could_be_minutes(notes: &[Note]) -> bool {
    let rises = notes.windows(3).filter_map(|three| three[2].clock?.checked_sub(three[0].clock?));
    notes.iter().filter_map(|note| note.clock).all(|clock| clock % SECOND == 0)
        && !rises.into_iter().any(|rise| (SECOND + 1..10 * SECOND).contains(&rise))
}
