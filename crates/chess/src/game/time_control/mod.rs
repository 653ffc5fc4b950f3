//! The one reader of the `TimeControl` tag. `docs/guide/pgn.md` lists its forms.

pub mod periods;
mod terms;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{clock::Clock, tags::Tags};
use periods::{Period, Periods};

const SIDES: [[&str; 2]; 5] = [
    ["white", "black"],
    ["brancas", "pretas"],
    ["blancas", "negras"],
    ["blancs", "noirs"],
    ["weiß", "schwarz"],
];
const HOUR: Clock = Clock::from_seconds(3600);
const DAY: Clock = Clock::from_seconds(86_400);

/// The pace of a game: the time that a player starts with, and what each move adds or, by a delay, saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub base: Clock,
    pub increment: Clock,
}

#[derive(Debug, thiserror::Error)]
#[error("not the time control of a running clock")]
pub struct ParseTimeControlError;

/// Reads whatever the tag may hold.
///
/// ```
/// use kibitz_chess::game::time_control::TimeControl;
/// assert_eq!("3 min + 2 sec".parse::<TimeControl>()?, "180+2".parse()?);
/// assert!("1/259200".parse::<TimeControl>().is_err());
/// # Ok::<_, Box<dyn std::error::Error>>(())
/// ```
impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<TimeControl, ParseTimeControlError> {
        Timekeeping::read(text).control().ok_or(ParseTimeControlError)
    }
}

/// How a game was timed, by its tags alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Timekeeping {
    /// No clock ran down from move to move.
    Untimed,
    /// By correspondence.
    Daily,
    /// A side has no periods if the tags do not give them.
    Clocks(ByColor<Periods>),
}

impl Tags {
    /// A bare number is taken for seconds. `Clocks::control` also tells minutes from them.
    pub fn time_control(&self) -> Option<TimeControl> {
        Timekeeping::of(self).control()
    }

    /// Whether the game was played by correspondence.
    pub fn is_daily(&self) -> bool {
        Timekeeping::of(self) == Timekeeping::Daily
    }
}

impl Timekeeping {
    pub fn of(tags: &Tags) -> Timekeeping {
        let mut kept = Timekeeping::read(tags.get("TimeControl").unwrap_or_default());
        for color in Color::ALL {
            let own = tags.get(color.fold_wb("WhiteTimeControl", "BlackTimeControl")).and_then(Periods::read);
            kept = match (kept, own) {
                (kept, None) => kept,
                (Timekeeping::Clocks(mut sides), Some(own)) => {
                    sides[color] = own;
                    Timekeeping::between(sides)
                }
                (_, Some(own)) => Timekeeping::between(ByColor::new_with(|_| own.clone())),
            };
        }
        // Lichess writes no time control for its correspondence games.
        let is_on_lichess = || tags.known("Site").is_some_and(|site| site.to_lowercase().contains("lichess"));
        if kept == Timekeeping::Untimed && is_on_lichess() { Timekeeping::Daily } else { kept }
    }

    fn read(text: &str) -> Timekeeping {
        match text.trim().to_lowercase().as_str() {
            "-" => Timekeeping::Untimed,
            "daily" | "correspondence" => Timekeeping::Daily,
            _ => Timekeeping::between(odds(text).unwrap_or_else(|| {
                let both = Periods::read(text).unwrap_or_default();
                ByColor { white: both.clone(), black: both }
            })),
        }
    }

    fn between(sides: ByColor<Periods>) -> Timekeeping {
        match sides.white.first() {
            Some(Period { time, moves, .. }) if time >= DAY || moves == Some(1) && time >= HOUR => {
                Timekeeping::Daily
            }
            Some(Period { moves: Some(1), .. }) => Timekeeping::Untimed,
            _ => Timekeeping::Clocks(sides),
        }
    }

    /// The tags are missing, or were not understood.
    pub fn is_unknown(&self) -> bool {
        matches!(self, Timekeeping::Clocks(_)) && self.control().is_none()
    }

    /// Of the first period. With time odds, it is halfway between the two sides'.
    pub fn control(&self) -> Option<TimeControl> {
        let Timekeeping::Clocks(sides) = self else { return None };
        let (white, black) = (sides.white.first(), sides.black.first());
        let (one, other) = (white.or(black)?, black.or(white)?);
        let mean = |part: fn(Period) -> u64| Clock { millis: part(one).midpoint(part(other)) };
        Some(TimeControl {
            base: mean(|period| period.time.millis),
            increment: mean(|period| period.increment.millis + period.delay.millis),
        })
    }
}

/// Reads time odds: a whole control for each side, named by colour or written alike, as in `300+2; 180+1`.
/// `G/60;d10` and `40/90; SD/30` are not odds, since the second part continues the first.
fn odds(text: &str) -> Option<ByColor<Periods>> {
    let text = text.to_lowercase();
    let named = |sides: [&str; 2]| {
        let (first, second) = text.split_once(sides[1])?;
        let own = |part: &str| Periods::read(part.trim_matches([' ', ',', ';', ':', '/', '-']));
        own(first.split_once(sides[0])?.1).zip(own(second))
    };
    let by_name = |[white, black]: [&str; 2]| {
        named([white, black]).or_else(|| named([black, white]).map(|(black, white)| (white, black)))
    };
    if let Some((white, black)) = SIDES.into_iter().find_map(by_name) {
        return Some(ByColor { white, black });
    }
    let (white, black) = [";", " vs", " v "].into_iter().find_map(|mark| text.split_once(mark))?;
    let (white, black) = (Periods::read(white)?, Periods::read(black)?);
    (white.lasts_the_game() && white.is_written_like(&black)).then_some(ByColor { white, black })
}
