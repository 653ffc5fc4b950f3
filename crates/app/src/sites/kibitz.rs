//! How the games against the app are tagged.

/// The opponent's name.
pub const OPPONENT: &str = "Kibitz";

/// The `Event` of the games that say nothing of the user's level.
pub const COACHED_EVENT: &str = "Coached game";

pub const SPARRING_EVENT: &str = "Game from a position";
