use kibitz_chess::game::line::Nag;
use serde::{Deserialize, Serialize};

/// From the finest move to the worst.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Brilliant,
    Great,
    Best,
    Excellent,
    Good,
    Book,
    Inaccuracy,
    Mistake,
    Miss,
    Blunder,
}

impl Class {
    pub const ALL: [Class; 10] = [
        Class::Brilliant,
        Class::Great,
        Class::Best,
        Class::Excellent,
        Class::Good,
        Class::Book,
        Class::Inaccuracy,
        Class::Mistake,
        Class::Miss,
        Class::Blunder,
    ];

    /// The English name in lower case, for keys and data.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn is_error(self) -> bool {
        self >= Class::Inaccuracy
    }

    /// A Mistake, a Miss or a Blunder.
    pub fn is_serious(self) -> bool {
        self >= Class::Mistake
    }

    pub fn is_praise(self) -> bool {
        self <= Class::Great
    }

    /// An error or a fine move: one that the player should stop at.
    pub fn is_notable(self) -> bool {
        self.is_error() || self.is_praise()
    }

    /// PGN has no glyph for a Miss, so it takes a Mistake's.
    pub fn nag(self) -> Option<Nag> {
        match self {
            Class::Great => Some(Nag(1)),
            Class::Mistake | Class::Miss => Some(Nag(2)),
            Class::Brilliant => Some(Nag(3)),
            Class::Blunder => Some(Nag(4)),
            Class::Inaccuracy => Some(Nag(6)),
            Class::Best | Class::Excellent | Class::Good | Class::Book => None,
        }
    }
}
