//! A whole game in a link's fragment, which browsers never send to a server.
//!
//! The payload is `1`, the format's version, then the game's PGN, zlib-compressed, in URL-safe Base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use kibitz_chess::game::Game;
use kibitz_pgn::{
    error::Problem,
    letters::Letters,
    limits::{MAX_NOTE_CHARS, MAX_TAG_CHARS},
    note::Note,
    read::read_game,
    revision::Revision,
    tree::Tree,
    unread::Unread,
    write::write_game,
};
use miniz_oxide::inflate::{self, TINFLStatus};

const VERSION: char = '1';

/// The most PGN that a link unpacks to. A few characters of a link can stand for megabytes.
pub const MAX_PGN_BYTES: usize = 1_000_000;

/// The most moves in a link, side lines included.
pub const MAX_MOVES: usize = 50_000;

/// Why a link does not open, or would not.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum BadLink {
    #[error("the link is incomplete or damaged")]
    Damaged,
    #[error("the game takes more than {MAX_PGN_BYTES} bytes")]
    TooLarge,
    #[error("the game and its side lines have more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("a note has more than {} characters", MAX_NOTE_CHARS)]
    LongNote,
    #[error("a tag has more than {} characters", MAX_TAG_CHARS)]
    LongTag,
    #[error(transparent)]
    Unreadable(Problem),
}

/// The game whole. What is to go to someone else is first made [`bare`], unless the user chooses otherwise.
///
/// ```
/// use kibitz_app::import::payload::{BadLink, decode, encode};
/// let game = kibitz_pgn::read::read_game("[White \"Inês\"] 1. e4 {best by test} (1. d4) e5 *", None).unwrap().game;
/// let payload = encode(&game);
/// assert_eq!(decode(&payload), Ok(game));
/// assert_eq!(decode(&payload[..payload.len() - 4]), Err(BadLink::Damaged));
/// ```
pub fn encode(game: &Game) -> String {
    pack(&write_game(game))
}

pub(crate) fn pack(text: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9);
    format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(packed))
}

pub(crate) fn unpack(payload: &str) -> Result<String, BadLink> {
    let packed = payload.strip_prefix(VERSION).and_then(|text| URL_SAFE_NO_PAD.decode(text).ok());
    let bytes = inflate::decompress_to_vec_zlib_with_limit(&packed.ok_or(BadLink::Damaged)?, MAX_PGN_BYTES)
        .map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            plain_excess(&String::from_utf8_lossy(&error.output)).unwrap_or(BadLink::TooLarge)
        }
        _ => BadLink::Damaged,
    })?;
    String::from_utf8(bytes).map_err(|_| BadLink::Damaged)
}

pub fn decode(payload: &str) -> Result<Game, BadLink> {
    let text = unpack(payload)?;
    plain_excess(&text).map_or(Ok(()), Err)?;
    let reading = read_game(&text, Some(Letters::English));
    within_limits(reading.map_err(|error| BadLink::Unreadable(error.problem))?.game)
}

/// The game of someone else's link, with all that they wrote in it marked as theirs.
pub fn receive(payload: &str) -> Result<Game, BadLink> {
    let game = decode(payload)?;
    (game.plies() > 0).then_some(()).ok_or(BadLink::Unreadable(Problem::NoMoves))?;
    as_received(&game)
}

/// Whether a link to the game would open.
pub fn check(game: &Game) -> Result<(), BadLink> {
    as_received(game)?;
    (write_game(game).len() <= MAX_PGN_BYTES).then_some(()).ok_or(BadLink::TooLarge)
}

/// The tags that a moves-only link keeps. Any other tag may hold private notes.
const FACT_TAGS: [&str; 25] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "Board",
    "White",
    "Black",
    "Result",
    "Termination",
    "Variant",
    "SetUp",
    "FEN",
    "ECO",
    "Opening",
    "TimeControl",
    "Time",
    "UTCDate",
    "UTCTime",
    "StartTime",
    "EndDate",
    "EndTime",
    "Link",
    "GameId",
    "GameURL",
    Unread::TAG,
];
/// The same, after `White` or `Black`.
const PLAYER_TAGS: [&str; 6] = ["Elo", "Title", "Type", "Team", "Berserk", "TimeControl"];

fn is_fact(tag: &str) -> bool {
    let of_player = tag.strip_prefix("White").or(tag.strip_prefix("Black"));
    FACT_TAGS.iter().any(|own| own.eq_ignore_ascii_case(tag))
        || of_player.is_some_and(|tag| PLAYER_TAGS.contains(&tag))
}

/// The game's players, occasion, moves and times, without any note, glyph, drawing or side line.
pub fn bare(game: &Game) -> Game {
    let mut bare = game.with_comments(|_, comment| Note::read(comment).bare().to_string());
    for step in &mut bare.line_mut().steps {
        (step.nags, step.variations) = (Vec::new(), Vec::new());
    }
    game.tags.iter().filter(|(name, _)| !is_fact(name)).for_each(|(name, _)| drop(bare.tags.remove(name)));
    take_unread_notes(&mut bare);
    bare
}

fn as_received(game: &Game) -> Result<Game, BadLink> {
    let mut game = game.clone();
    let unread = take_unread_notes(&mut game);
    let mut tree = Tree::of_game(&game);
    // Move the notes on unplayable moves into a comment, where they are marked as the sender's. Otherwise
    // they would become the receiver's own once the moves were corrected.
    if let Some(unread) = unread {
        let last = tree.game_node(game.end());
        let words = format!("{} {unread}", Note::read(&tree.node(last).comment).words());
        Revision::Words(tree.path(last), words).annotate_tree(&mut tree).ok_or(BadLink::LongNote)?;
    }
    tree.mark_as_sent();
    within_limits(tree.to_game())
}

/// Leaves the moves that cannot be played yet, and gives them with their notes if they had any.
fn take_unread_notes(game: &mut Game) -> Option<String> {
    let moves = Vec::from_iter(Unread::of(game).moves()).join(" ");
    let whole = game.tags.get(Unread::TAG).filter(|whole| *whole != moves)?.to_owned();
    game.tags.set(Unread::TAG, moves);
    Some(whole)
}

fn within_limits(game: Game) -> Result<Game, BadLink> {
    if game.move_count() > MAX_MOVES {
        Err(BadLink::TooManyMoves)
    } else if game.comments().any(|comment| comment.chars().count() > MAX_NOTE_CHARS) {
        Err(BadLink::LongNote)
    } else if game.tags.iter().any(|(_, value)| value.chars().count() > MAX_TAG_CHARS) {
        Err(BadLink::LongTag)
    } else {
        Ok(game)
    }
}

/// Finds a tag, note or move count far past its limit by a quick scan, without parsing moves. `text` may be truncated.
fn plain_excess(text: &str) -> Option<BadLink> {
    let tags = text.split_inclusive('\n').take_while(|line| line.starts_with('['));
    let (tags, movetext) = text.split_at(tags.map(str::len).sum());
    if tags.lines().any(|tag| tag.split_once(']').unwrap_or((tag, "")).0.chars().count() > 3 * MAX_TAG_CHARS)
    {
        return Some(BadLink::LongTag);
    }
    let mut squares = 0;
    for stretch in movetext.split('}') {
        let (moves, note) = stretch.split_once('{').unwrap_or((stretch, ""));
        if note.chars().count() > 2 * MAX_NOTE_CHARS {
            return Some(BadLink::LongNote);
        }
        squares +=
            moves.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8'])).count();
    }
    // A move names at most two squares.
    (squares > 2 * MAX_MOVES).then_some(BadLink::TooManyMoves)
}
