//! Reads games as people bring them, and writes standard PGN.
//!
//! [`decode::decode`] turns bytes into text, [`split::split_games`] finds the games in it, and
//! [`read::read_game`] reads one.
//!
//! ```
//! use kibitz_pgn as pgn;
//!
//! let text = kibitz_pgn::decode::decode(b"Veja: 1. e4 e5 2. Cf3 Cc6 1-0", kibitz_pgn::decode::Decoding::default())?.text;
//! let games = kibitz_pgn::split::split_games(&text)?;
//! let reading = kibitz_pgn::read::read_game(&text[games[0].clone()], None)?;
//! assert_eq!(kibitz_pgn::write::write_game(&reading.game), "[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n");
//! # Ok::<_, Box<dyn std::error::Error>>(())
//! ```

pub mod as_pgn;
mod chars;
pub mod comment;
pub mod correction;
pub mod decode;
pub mod error;
pub mod header;
mod language;
pub mod letters;
mod lexer;
pub mod limits;
mod movetext;
mod notation;
pub mod note;
mod oversize;
mod path;
mod prose;
pub mod read;
mod replay;
pub mod resolve;
pub mod revision;
pub mod roster;
mod script;
pub mod signature;
pub mod split;
pub mod suggestion;
mod tag;
pub mod tree;
pub mod unread;
pub mod veil;
mod word;
pub mod write;
