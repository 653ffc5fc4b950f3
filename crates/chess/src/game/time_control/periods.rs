//! One player's time, period by period.

use super::terms::{self, Term, Unit};
use crate::game::clock::Clock;

/// The longest time that a bare number of minutes is taken for, as in `90+30`.
const MOST_BARE_MINUTES: Clock = Clock::from_seconds(180);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Period {
    /// `None` for the rest of the game.
    pub moves: Option<u32>,
    pub time: Clock,
    pub increment: Clock,
    /// The part of each move for which the clock stands still.
    pub delay: Clock,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Periods {
    all: Vec<Period>,
    /// Of the first period's time, if the text gave one.
    unit: Option<Unit>,
}

/// Sets `slot`, unless it already says something else.
fn settle<T: PartialEq>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.as_ref().is_none_or(|old| *old == value).then(|| *slot = Some(value))
}

/// The periods between two colons. An increment or a delay holds for all of them, wherever it is said.
fn stretch(terms: &[Term]) -> Option<Vec<Period>> {
    let (mut times, mut counts) = (Vec::new(), Vec::new());
    let (mut increment, mut delay, mut from) = (None, None, None);
    for term in terms {
        match *term {
            Term::Time(time, _) => times.push(time),
            Term::Moves(count) => counts.push(count),
            Term::Increment(own) => settle(&mut increment, own)?,
            Term::Delay(own) => settle(&mut delay, own)?,
            Term::FromMove(number) => settle(&mut from, number)?,
            Term::Colon => {}
        }
    }
    if times.is_empty() || !(counts.len()..=counts.len() + 1).contains(&times.len()) {
        return None;
    }
    let (increment, delay) = (increment.unwrap_or_default(), delay.unwrap_or_default());
    let (mut periods, mut moves_without) = (Vec::new(), from.unwrap_or(1) - 1);
    for (index, time) in times.into_iter().enumerate() {
        let (moves, bare) = (counts.get(index).copied(), Period { time, ..Period::default() });
        match moves {
            _ if moves_without == 0 => periods.push(Period { moves, time, increment, delay }),
            Some(moves) if moves <= moves_without => periods.push(Period { moves: Some(moves), ..bare }),
            // Where the increment begins within a period, a new one begins that brings no time.
            _ => periods.extend([
                Period { moves: Some(moves_without), ..bare },
                Period {
                    moves: moves.map(|all| all - moves_without),
                    time: Clock::default(),
                    increment,
                    delay,
                },
            ]),
        }
        moves_without = moves_without.saturating_sub(moves.unwrap_or(u32::MAX));
    }
    Some(periods)
}

impl Periods {
    pub(super) fn read(text: &str) -> Option<Periods> {
        let terms = terms::read(text)?;
        let stretches = terms.split(|term| *term == Term::Colon).map(stretch);
        let all = stretches.collect::<Option<Vec<_>>>()?.concat();
        let unit =
            terms.iter().find_map(|term| if let Term::Time(_, unit) = term { Some(*unit) } else { None })?;
        // Only the last period can be for the rest of the game.
        all.iter().rev().skip(1).all(|period| period.moves.is_some()).then_some(Periods { all, unit })
    }

    pub(super) fn lasts_the_game(&self) -> bool {
        self.all.last().is_some_and(|last| last.moves.is_none())
    }

    pub(super) fn is_written_like(&self, other: &Periods) -> bool {
        self.unit.map(|unit| unit == Unit::Second) == other.unit.map(|unit| unit == Unit::Second)
    }

    pub fn all(&self) -> &[Period] {
        &self.all
    }

    pub fn first(&self) -> Option<Period> {
        self.all.first().copied()
    }

    /// Each period with the number of its first move. A last one that counts moves comes round again.
    fn starts(&self) -> impl Iterator<Item = (u32, Period)> + '_ {
        let again = self.all.last().filter(|last| last.moves.is_some()).into_iter().cycle();
        self.all.iter().chain(again).scan(Some(1_u32), |next, period| {
            let start = (*next)?;
            *next = period.moves.and_then(|moves| start.checked_add(moves));
            Some((start, *period))
        })
    }

    /// The period of the move with this number.
    pub fn at(&self, number: u32) -> Option<Period> {
        self.starts().take_while(|(start, _)| *start <= number).last().map(|(_, period)| period)
    }

    /// The time that making this move earns, by ending a period.
    pub fn bonus(&self, number: u32) -> Clock {
        let next = self.starts().find(|(start, _)| *start > number);
        next.filter(|(start, _)| start - 1 == number).map_or(Clock::default(), |(_, period)| period.time)
    }

    /// Whether the times, which PGN gives in seconds, may have been meant as minutes.
    pub fn could_be_minutes(&self) -> bool {
        self.unit.is_none() && self.first().is_none_or(|first| first.time <= MOST_BARE_MINUTES)
    }

    /// Whether that is the likelier reading. Nobody plays a minute and a half with thirty seconds a move.
    pub fn looks_like_minutes(&self) -> bool {
        self.could_be_minutes()
            && self.first().is_some_and(|Period { moves, time, increment, delay }| {
                let is_short =
                    time < Clock::from_seconds(15) || 6 * (increment.millis + delay.millis) >= time.millis;
                time.millis > 0
                    && (moves.is_some() || is_short || delay.millis > 0 && time < MOST_BARE_MINUTES)
            })
    }

    pub fn take_as_minutes(&mut self) {
        self.all.iter_mut().for_each(|period| period.time.millis *= 60);
        self.unit = Some(Unit::Minute);
    }

    /// The tag for the same periods with another first one. It is empty if there is no time at all.
    pub fn tag_with_first(&self, first: Period) -> String {
        let all = Vec::from_iter([first].into_iter().chain(self.all.iter().copied().skip(1)));
        let changed = Periods { all, unit: None };
        if changed.all == [Period::default()] {
            return String::new();
        }
        let unit = if changed.looks_like_minutes() { "s" } else { "" };
        let write = |Period { moves, time, increment, delay }: &Period| {
            let moves = moves.map(|moves| format!("{moves}/")).unwrap_or_default();
            let gain = match [increment, delay].map(|part| part.seconds()) {
                [increment, 0.0] => format!("+{increment}"),
                [0.0, delay] => format!("{}d{delay}", if unit.is_empty() { "" } else { " " }),
                [increment, delay] => format!("+{increment}d{delay}"),
            };
            format!("{moves}{}{unit}{gain}", time.seconds())
        };
        Vec::from_iter(changed.all.iter().map(write)).join(":")
    }
}
