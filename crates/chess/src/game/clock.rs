use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// An amount of time on a chess clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Clock {
    pub millis: u64,
}

impl Clock {
    pub const fn from_seconds(seconds: u64) -> Clock {
        Clock { millis: seconds.saturating_mul(1000) }
    }

    pub fn seconds(self) -> f64 {
        self.millis as f64 / 1000.0
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a length of time")]
pub struct ParseClockError;

/// Reads `h:mm:ss`, `m:ss` or seconds, each with an optional fraction.
///
/// ```
/// use kibitz_chess::game::clock::Clock;
/// assert_eq!("0:02:59.4".parse::<Clock>().ok(), Some(Clock { millis: 179_400 }));
/// ```
impl FromStr for Clock {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Clock, ParseClockError> {
        let number = |digits: &str| digits.parse::<u32>().map(u64::from).map_err(|_| ParseClockError);
        let (whole, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), "0"));
        if whole.split(':').count() > 3 || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseClockError);
        }
        let seconds = whole.split(':').try_fold(0, |sum, part| Ok(sum * 60 + number(part)?))?;
        if seconds > u64::from(u32::MAX) {
            return Err(ParseClockError);
        }
        Ok(Clock { millis: seconds * 1000 + number(&format!("{fraction:0<3.3}"))? })
    }
}

/// The form of PGN's `[%clk]`.
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.millis / 1000;
        write!(f, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)?;
        match self.millis % 1000 {
            0 => Ok(()),
            millis => write!(f, ".{}", format!("{millis:03}").trim_end_matches('0')),
        }
    }
}
