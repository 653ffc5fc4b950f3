use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};

/// What became of a game that was added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Added {
    pub id: GameId,
    pub arrival: Arrival,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    New,
    /// Added as a new game, but it may be a copy of one in the library. Only the user can tell.
    Doubtful,
    /// The library had it, with all that it brings.
    Known,
    /// The bin had it.
    Restored,
    /// The library had it, and has taken its notes and tags. Restoring `copy` from the bin undoes that.
    Merged {
        copy: GameId,
    },
}
