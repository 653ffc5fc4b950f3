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
    /// It is a game of its own, but the library has one that only the user can tell from it.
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
