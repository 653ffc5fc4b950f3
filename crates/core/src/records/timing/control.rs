//! The terms on which a game's clock ran: its `TimeControl` tag, read in the light of its site and its readings.

use shakmaty::{ByColor, Color, Position};

use super::Note;
use crate::game::{Clock, Game, Tags, TimeControl};

pub(super) const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const DAY: u64 = 1440 * MINUTE;

/// In milliseconds.
#[derive(Clone, Copy)]
pub(super) struct Period {
    /// `None` for the rest of the game.
    moves: Option<u32>,
    pub time: u64,
    pub increment: u64,
}

pub(super) struct Rules {
    /// None, if the tag does not say.
    periods: Vec<Period>,
    /// 60 where the readings are hours and minutes, and were read as minutes and seconds.
    pub clock_scale: u64,
    /// Whether the clocks start only after each side's first move, as Lichess's do.
    pub is_first_move_free: bool,
    /// Whether the game's first move is also the first on its clock.
    pub is_whole: bool,
    pub is_berserk: ByColor<bool>,
}

/// Reads `600`, `180+2` and `40/5400+30:1800+30`.
fn periods(tag: &str) -> Option<Vec<Period>> {
    let period = |text: &str| {
        let (moves, text) = text.split_once('/').map_or((None, text), |(moves, text)| (Some(moves), text));
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        let moves = moves.map(|moves| moves.trim().parse().ok().filter(|moves| *moves > 0).ok_or(()));
        let [time, increment] = [time, increment].map(|text| text.parse().map(|clock: Clock| clock.millis));
        Some(Period { moves: moves.transpose().ok()?, time: time.ok()?, increment: increment.ok()? })
    };
    let all: Vec<Period> = tag.split(':').map(period).collect::<Option<_>>()?;
    all.iter().rev().skip(1).all(|period| period.moves.is_some()).then_some(all)
}

/// The servers write seconds. They also relay games that were played elsewhere.
fn server(tags: &Tags) -> Option<&'static str> {
    let site = tags.known("Site")?.to_lowercase();
    let is_relayed = ["/broadcast/", "/study/", "/events/"].iter().any(|part| site.contains(part));
    ["lichess.org", "chess.com"].into_iter().find(|name| site.contains(name) && !is_relayed)
}

impl Rules {
    /// `None` for a game without a running clock.
    pub fn of(game: &Game, notes: &[Note]) -> Option<Rules> {
        let (tag, server) = (game.tags.get("TimeControl").unwrap_or_default().trim(), server(&game.tags));
        let periods = periods(tag).unwrap_or_default();
        if tag == "-" || periods.first().is_some_and(|first| first.moves == Some(1) || first.time >= DAY) {
            return None;
        }
        // A game from a position may have been played from there, or be the end of a longer one.
        let is_full = |note: &Note| {
            note.clock
                .zip(periods.first())
                .is_some_and(|(clock, first)| clock.abs_diff(first.time) <= first.time / 10)
        };
        let is_whole = game.start().position().fullmoves().get() == 1
            || server.is_some()
            || periods.len() == 1 && notes.iter().take(2).all(is_full);
        let mut rules = Rules {
            periods,
            clock_scale: 1,
            is_first_move_free: false,
            is_whole,
            is_berserk: ByColor::default(),
        };
        if rules.is_in_minutes(notes, server.is_some()) {
            rules.periods.iter_mut().for_each(|period| period.time *= 60);
        }
        if rules.reads_hours_and_minutes(notes) {
            rules.clock_scale = 60;
        }
        let Some(Period { time, .. }) = rules.period(1) else { return Some(rules) };
        let first = ByColor::new_with(|color| {
            notes.iter().find(|note| note.mover == color).and_then(|note| note.clock)
        });
        let starts_untouched = first.iter().all(|clock| *clock == Some(time) || *clock == Some(time / 2));
        rules.is_first_move_free =
            server.map_or(starts_untouched && rules.clock_scale == 1, |name| name != "chess.com");
        rules.is_berserk = ByColor::new_with(|color: Color| {
            let is_halved = time > 0 && first[color].is_some_and(|clock| clock.abs_diff(time / 2) < SECOND);
            let is_declared = game.tags.get(color.fold_wb("WhiteBerserk", "BlackBerserk")) == Some("true");
            rules.is_first_move_free && (is_halved || is_declared)
        });
        Some(rules)
    }

    /// Each period with the number of its first move. A last one that counts moves comes round again.
    fn starts(&self) -> impl Iterator<Item = (u32, Period)> + '_ {
        let again = self.periods.last().filter(|last| last.moves.is_some()).into_iter().cycle();
        self.periods.iter().chain(again).scan(Some(1_u32), |next, period| {
            let start = (*next)?;
            *next = period.moves.and_then(|moves| start.checked_add(moves));
            Some((start, *period))
        })
    }

    pub fn period(&self, number: u32) -> Option<Period> {
        self.starts().take_while(|(start, _)| *start <= number).last().map(|(_, period)| period)
    }

    /// The time that making this move earns, by ending a period.
    pub fn bonus(&self, number: u32) -> u64 {
        let next = self.starts().find(|(start, _)| *start > number);
        next.filter(|(start, _)| start - 1 == number).map_or(0, |(_, period)| period.time)
    }

    pub fn first_period(&self) -> Option<TimeControl> {
        let Period { time, increment, .. } = self.period(1)?;
        Some(TimeControl { base: Clock { millis: time }, increment: Clock { millis: increment } })
    }

    /// Whether `90+30` is ninety minutes.
    fn is_in_minutes(&self, notes: &[Note], is_online: bool) -> bool {
        let Some(Period { time, increment, moves }) =
            self.period(1).filter(|first| first.time <= 180 * SECOND)
        else {
            return false;
        };
        let clocks = || notes.iter().filter_map(|note| note.clock);
        if clocks()
            .next()
            .is_some_and(|first| first > 4 * (time + 2 * increment) && first <= 90 * time + 2 * increment)
        {
            return true;
        }
        let elapsed = |color: Color| {
            notes.iter().filter(|note| note.mover == color).filter_map(|note| note.elapsed).sum::<u64>()
        };
        let is_overspent =
            elapsed(Color::White).max(elapsed(Color::Black)) > 2 * time + increment * notes.len() as u64;
        // Nobody plays a minute and a half with thirty seconds a move.
        let is_customary = moves.is_some() || time < 15 * SECOND || 6 * increment >= time;
        !is_online && time > 0 && (is_customary || is_overspent) && could_be_minutes(notes)
    }

    /// Whether `1:30` is an hour and a half.
    fn reads_hours_and_minutes(&self, notes: &[Note]) -> bool {
        let Some(Period { time, .. }) = self.period(1).filter(|first| first.time >= 10 * MINUTE) else {
            return false;
        };
        let is_near_start = |first: u64| (time / 2..=time + 2 * MINUTE).contains(&(60 * first));
        self.is_whole
            && notes.iter().find_map(|note| note.clock).is_some_and(is_near_start)
            && could_be_minutes(notes)
    }
}

/// Minutes have no fractions, and rise by more than one only when a period ends.
fn could_be_minutes(notes: &[Note]) -> bool {
    let rises = notes.windows(3).filter_map(|three| three[2].clock?.checked_sub(three[0].clock?));
    notes.iter().filter_map(|note| note.clock).all(|clock| clock % SECOND == 0)
        && !rises.into_iter().any(|rise| (SECOND + 1..10 * SECOND).contains(&rise))
}
