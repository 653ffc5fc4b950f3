//! The most that is read.

pub const MAX_FILE_BYTES: usize = 100_000_000;

/// The longest text of one game.
pub const MAX_GAME_BYTES: usize = 5_000_000;

/// The longest main line.
pub const MAX_PLIES: usize = 2000;

/// How deep side lines may lie within side lines.
pub const MAX_NESTING: usize = 100;

/// The most moves in one game, side lines included. A move takes far more memory than its text.
pub const MAX_MOVES: usize = 200_000;

/// The longest note on one move, in characters.
pub const MAX_NOTE_CHARS: usize = 50_000;

/// The longest value of a tag, in characters.
pub const MAX_TAG_CHARS: usize = 20_000;

/// The most tags in one game, not counting `Result` and those that give the start.
pub const MAX_TAGS: usize = 200;
