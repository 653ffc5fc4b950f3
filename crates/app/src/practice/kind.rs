use serde::{Deserialize, Serialize};

/// What a puzzle that comes from no game of the user's asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    /// The one move that wins.
    Win,
    Mate,
    /// A stalemate or a perpetual check, in a lost position.
    Draw,
    /// The one move that meets a threat.
    Defend,
    /// The one move that keeps a won game won.
    KeepWin,
    /// Whether a capture is safe.
    Capture,
}
