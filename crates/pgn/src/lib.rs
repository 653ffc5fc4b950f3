//! Reads games as people bring them, and writes standard PGN.
//!
//! [`decode`] turns bytes into text, [`split`] finds the games in it, and [`read_game`] reads one.
//!
//! ```
//! use kibitz_pgn as pgn;
//!
//! let text = pgn::decode(b"Veja: 1. e4 e5 2. Cf3 Cc6 1-0", pgn::Decoding::default())?.text;
//! let games = pgn::split(&text)?;
//! let reading = pgn::read_game(&text[games[0].clone()], None)?;
//! assert_eq!(pgn::write(&reading.game), "[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n");
//! # Ok::<_, Box<dyn std::error::Error>>(())
//! ```

mod as_pgn;
mod chars;
mod comment;
mod correction;
mod decode;
mod error;
mod header;
mod language;
mod letters;
mod lexer;
mod limits;
mod movetext;
mod notation;
pub mod note;
mod path;
mod prose;
mod read;
mod replay;
mod resolve;
pub mod revision;
mod roster;
mod script;
pub mod signature;
mod split;
mod suggestion;
mod tag;
pub mod tree;
mod unread;
pub mod veil;
mod word;
mod write;

pub use crate::as_pgn::AsPgn;
pub(crate) use crate::comment::as_comment;
pub use crate::correction::Correction;
pub use crate::decode::{Decoded, Decoding, Encoding, decode};
pub use crate::error::{GameError, MoveProblem, Place, Problem, ReadError, Warning};
pub(crate) use crate::header::set_tag;
pub use crate::header::{TagError, check_tag};
pub use crate::letters::{Letters, ParseLettersError};
pub use crate::read::{Reading, read_game};
pub use crate::resolve::read_move;
pub use crate::roster::with_roster;
pub use crate::split::{games, split};
pub use crate::suggestion::Suggestion;
pub use crate::unread::{Unread, read_as_far_as_legal};
pub use crate::write::write;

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
