use std::{fmt, str::FromStr};

use kibitz_chess::ply::Ply;
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};

use crate::profiles::profile::ProfileId;

/// A position in one profile's deck.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CardKey {
    pub game: GameId,
    pub ply: Ply,
    pub profile: ProfileId,
}

impl fmt::Display for CardKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{:04}", self.game, self.ply)?;
        if self.profile.is_first() { Ok(()) } else { write!(f, "/{}", self.profile) }
    }
}

impl FromStr for CardKey {
    type Err = ();

    fn from_str(key: &str) -> Result<CardKey, ()> {
        let (game, rest) = key.split_once('/').ok_or(())?;
        let (ply, profile) = rest.split_once('/').unwrap_or((rest, ""));
        Ok(CardKey {
            game: game.parse().map_err(drop)?,
            ply: ply.parse().map_err(drop)?,
            profile: profile.into(),
        })
    }
}
