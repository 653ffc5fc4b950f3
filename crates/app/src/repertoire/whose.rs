use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use shakmaty::Color;

use crate::profiles::profile::ProfileId;

/// Names a repertoire.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whose {
    pub profile: ProfileId,
    #[serde(with = "As::<DisplayFromStr>")]
    pub side: Color,
    /// On Lichess's scale. It stands in where no game gives the profile's.
    pub rating: Option<u16>,
}

impl Whose {
    pub(super) fn key(&self) -> String {
        format!("{}/{}", self.profile, self.side)
    }
}
