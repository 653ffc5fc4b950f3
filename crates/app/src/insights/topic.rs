use std::{fmt, str::FromStr};

use kibitz_chess::timing::Pressure;
use kibitz_coach::theme::Theme;
use kibitz_review::grading::phase::Phase;
use serde::{Deserialize, Serialize};

use super::digest::{Mistake, OwnGame};

/// A kind of mistake, to count or to practise. One mistake is of several kinds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Topic {
    /// By its key.
    Theme(String),
    Phase(Phase),
    /// Made in the opening of games of this family.
    Opening(String),
    MissedTactic,
    WhileWinning,
    Rushed,
    TimeTrouble,
    UnsafeCapture,
}

impl Topic {
    /// Those that need no name.
    pub const FIXED: [Topic; 8] = [
        Topic::Phase(Phase::Opening),
        Topic::Phase(Phase::Middlegame),
        Topic::Phase(Phase::Endgame),
        Topic::MissedTactic,
        Topic::WhileWinning,
        Topic::Rushed,
        Topic::TimeTrouble,
        Topic::UnsafeCapture,
    ];

    pub fn theme(theme: Theme) -> Topic {
        Topic::Theme(theme.key().to_owned())
    }

    /// Those that the plan can name. Each has a lesson.
    pub fn taught() -> Vec<Topic> {
        use Theme::*;
        let themes = [
            HangingPiece,
            UnequalExchange,
            Fork,
            Pin,
            Skewer,
            DiscoveredAttack,
            TrappedPiece,
            CapturingDefender,
            Deflection,
            Mate,
            IgnoredThreat,
        ];
        themes.map(Topic::theme).into_iter().chain(Topic::FIXED.into_iter().rev()).collect()
    }

    /// Whether it is about how a player thinks, rather than what was on the board.
    pub fn is_habit(&self) -> bool {
        !matches!(self, Topic::Theme(_) | Topic::Phase(_) | Topic::Opening(_))
            || *self == Topic::theme(Theme::IgnoredThreat)
    }

    pub fn covers(&self, game: OwnGame, mistake: &Mistake) -> bool {
        match self {
            Topic::Theme(key) => mistake.theme() == Some(key),
            Topic::Phase(phase) => mistake.phase == *phase,
            Topic::Opening(family) => {
                mistake.phase == Phase::Opening && game.summary.opening_family() == Some(family)
            }
            Topic::MissedTactic => mistake.misses_tactic,
            Topic::WhileWinning => mistake.was_winning,
            Topic::UnsafeCapture => mistake.is_unsafe_capture,
            Topic::Rushed => mistake.pressure == Some(Pressure::Rushed),
            Topic::TimeTrouble => mistake.pressure == Some(Pressure::TimeTrouble),
        }
    }

    pub(super) fn needs_clocks(&self) -> bool {
        matches!(self, Topic::Rushed | Topic::TimeTrouble)
    }
}

/// As addresses, the store and the table of peers name it.
impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Topic::Theme(key) => write!(f, "theme-{key}"),
            Topic::Phase(phase) => write!(f, "phase-{}", phase.key()),
            Topic::Opening(family) => write!(f, "opening-{family}"),
            Topic::MissedTactic => f.write_str("missed-tactic"),
            Topic::WhileWinning => f.write_str("while-winning"),
            Topic::UnsafeCapture => f.write_str("unsafe-capture"),
            Topic::Rushed => f.write_str("rushed"),
            Topic::TimeTrouble => f.write_str("time-trouble"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a topic")]
pub struct ParseTopicError;

impl FromStr for Topic {
    type Err = ParseTopicError;

    fn from_str(text: &str) -> Result<Topic, ParseTopicError> {
        match text.split_once('-') {
            Some(("theme", key)) => Ok(Topic::Theme(key.to_owned())),
            Some(("opening", family)) => Ok(Topic::Opening(family.to_owned())),
            _ => Topic::FIXED.into_iter().find(|topic| topic.to_string() == text).ok_or(ParseTopicError),
        }
    }
}
