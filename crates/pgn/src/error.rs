//! What can go wrong in reading, as data from which each language makes its own sentences.

use std::fmt;

use kibitz_chess::game::{
    Game,
    start::FenError,
    tags::{GameResult, Tags},
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position};
use thiserror::Error;

use crate::{
    letters::Letters,
    limits::{
        MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING, MAX_NOTE_CHARS, MAX_PLIES, MAX_TAG_CHARS,
        MAX_TAGS,
    },
};

/// Why a file or text holds no games at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum ReadError {
    #[error("empty input")]
    Empty,
    #[error("no game found in the text")]
    NoGame,
    #[error("a link, not a PGN")]
    Link,
    #[error("the input is larger than {} MB", MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    #[error("not a text file")]
    Binary,
}

/// One game that could not be read, with as much of it as could.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{problem}")]
pub struct GameError {
    pub problem: Problem,
    pub tags: Tags,
    /// The game up to the problem, if at least one move comes before it.
    pub partial: Option<Box<Game>>,
}

/// Where a move stands in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Counted from 1 at the first move of the text.
    pub ply: usize,
    /// The move number as the text has it.
    pub number: u32,
    #[serde(with = "Side")]
    pub side: Color,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "lowercase")]
enum Side {
    Black,
    White,
}

impl Place {
    pub(super) fn first(position: &Chess) -> Place {
        Place { ply: 1, number: position.fullmoves().get(), side: position.turn() }
    }

    pub(super) fn next(self) -> Place {
        Place {
            ply: self.ply + 1,
            number: self.number.saturating_add(self.side.fold_wb(0, 1)),
            side: !self.side,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} ({})", self.number, self.side.fold_wb("White", "Black"))
    }
}

/// Why a written move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum MoveProblem {
    #[error("it is not a move in any known notation")]
    Unreadable,
    /// The moves that fit, in English SAN.
    #[error("it could be {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
    #[error("a player cannot pass")]
    Null,
    #[error("no such piece can move there")]
    Unreachable,
    #[error("the king would be in check")]
    KingInCheck,
    #[error("it does not say what the pawn becomes")]
    MissingPromotion,
    #[error("the right to castle on that side is gone")]
    NoCastlingRight,
    #[error("a piece stands in the way of castling")]
    CastlingBlocked,
    #[error("the king cannot castle out of, through or into check")]
    CastlingThroughCheck,
    #[error("the game is already over")]
    GameOver,
    #[error("its number belongs to another turn")]
    OutOfTurn,
}

impl MoveProblem {
    fn adjective(&self) -> &'static str {
        match self {
            MoveProblem::Unreadable => "unreadable",
            MoveProblem::Ambiguous(_) => "ambiguous",
            MoveProblem::Null => "null",
            _ => "illegal",
        }
    }
}

/// Why a game is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum Problem {
    #[error("{} move {text} at {at}: {cause}", cause.adjective())]
    BadMove { at: Place, text: String, cause: MoveProblem },
    /// The game is legal to the end in each of `candidates`, and they first part at this move.
    #[error("ambiguous piece letters: {text} at {at} depends on the language ({})", names(candidates))]
    AmbiguousLetters { at: Place, text: String, candidates: Vec<Letters> },
    /// The numbers skip ahead here, and what follows cannot be played.
    #[error("moves are missing at {at}")]
    MissingMoves { at: Place },
    #[error("a comment before {at} is never closed")]
    UnclosedComment { at: Place },
    #[error("a side line before {at} is never closed")]
    UnclosedSideLine { at: Place },
    #[error("the game has no moves")]
    NoMoves,
    #[error("{0} variant is not supported")]
    Variant(String),
    #[error("impossible FEN: {0}")]
    Fen(FenError),
    #[error("the game is longer than {MAX_PLIES} plies")]
    TooLong,
    #[error("side lines are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the game and its side lines have more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("the game has more than {MAX_TAGS} tags")]
    TooManyTags,
    #[error("the game's text is larger than {} MB", MAX_GAME_BYTES / 1_000_000)]
    TooLarge,
    #[error("a note is longer than {MAX_NOTE_CHARS} characters")]
    NoteTooLong,
    #[error("the tag {0} is longer than {MAX_TAG_CHARS} characters")]
    TagTooLong(String),
}

impl Problem {
    /// The first move that could not be read, where the problem lies with one.
    pub fn place(&self) -> Option<Place> {
        match self {
            Problem::BadMove { at, .. }
            | Problem::AmbiguousLetters { at, .. }
            | Problem::MissingMoves { at }
            | Problem::UnclosedComment { at }
            | Problem::UnclosedSideLine { at } => Some(*at),
            _ => None,
        }
    }

    pub fn ply(&self) -> Option<usize> {
        self.place().map(|place| place.ply)
    }
}

/// Something to know about a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum Warning {
    /// The rest of that side line is kept as a comment.
    #[error("a side line stops at {} move {text} at {at}: {cause}", cause.adjective())]
    SideLineCut { at: Place, text: String, cause: MoveProblem },
    #[error("{at} is numbered {written}, so moves may be missing or repeated")]
    Misnumbered { at: Place, written: u32 },
    #[error("a comment before {at} seems to lack its closing brace")]
    UnclosedComment { at: Place },
    #[error("the text \"{text}\" before {at} was not read as moves")]
    StrayText { at: Place, text: String },
    /// `bxc3` for `Bxc3`, in a game that does not otherwise write pieces in lower case.
    #[error("{text} at {at} was read as a piece's move, since the pawn's does not fit")]
    TakenAsPiece { at: Place, text: String },
    /// No other letter shows the language, so this could also be an English game with a mistake.
    #[error("R was read as the king, since the moves are not legal for a rook")]
    TakenAsKing,
    #[error("the Result tag says {tag} but the moves end with {moves}")]
    ResultsDiffer { tag: GameResult, moves: GameResult },
}

fn names(candidates: &[Letters]) -> String {
    candidates.iter().map(|letters| letters.name()).collect::<Vec<_>>().join(", ")
}
