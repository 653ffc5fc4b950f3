//! What people play in the opening, by position. `docs/openings.md` says how it is counted.

use std::{collections::BTreeMap, ops::Range, sync::LazyLock};

use serde::{Deserialize, Serialize};
use shakmaty::{Color, packed::PackedUciMove, uci::UciMove};

use crate::score::{Loss, Score};

/// The file that comes with the app. A browser fetches it, and has only its length compiled in.
pub const FILE: &[u8] = include_bytes!("../data/book.bin");
/// So many low bits of a position's key are left out. One look-up in ten million then finds another position.
const BITS_DROPPED: u32 = 24;

/// Players whose ratings on Lichess are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    Club,
    Expert,
    Strong,
}

/// The rating at which each level but the first begins.
pub const LEVEL_EDGES: [u16; 3] = [1400, 1800, 2200];
/// A level with few players is drawn towards all levels, as if so many more had played as they do.
const PRIOR_PLAYERS: f64 = 6.0;

/// In points of win chance.
pub const MOST_SOUND_LOSS: f64 = 6.0;
const MOST_TRUSTED_LOSS: f64 = 10.0;
const SHALLOW_NOISE: f64 = 15.0;
/// Both in players.
const WELL_SEARCHED: f64 = 100.0;
const TRUSTED_BY: f64 = 10.0;

impl Level {
    pub const ALL: [Level; 4] = [Level::Beginner, Level::Club, Level::Expert, Level::Strong];

    pub fn of(rating: u16) -> Level {
        Level::ALL[LEVEL_EDGES.partition_point(|edge| *edge <= rating)]
    }

    /// One from its middle.
    pub fn rating(self) -> u16 {
        1200 + 400 * self as u16
    }
}

/// A number of accounts, in tenths: one that has tried several moves is shared out among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Players(u32);

impl Players {
    pub fn new(count: f64) -> Players {
        Players((count * 10.0).round() as u32)
    }

    pub fn count(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub players: Players,
    /// The mover's, in percent.
    pub score: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BookMove {
    played: [u8; 2],
    /// The engine's, after the move.
    pub evaluation: Score,
    pub levels: [Tally; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// With best play, which may be none of `moves`.
    pub evaluation: Score,
    /// Of each level, with those whose moves are too rare to list.
    pub players: [Players; 4],
    /// The most played first.
    pub moves: Vec<BookMove>,
}

/// Its file is zlib over postcard: for each position, the step from the key before, and the bytes of its [`Entry`].
#[derive(Default)]
pub struct Book {
    bytes: Vec<u8>,
    index: Vec<(u64, Range<usize>)>,
}

impl BookMove {
    pub fn new(played: UciMove, evaluation: Score, levels: [Tally; 4]) -> BookMove {
        BookMove { played: PackedUciMove::pack(played).to_bytes(), evaluation, levels }
    }

    pub fn played(&self) -> UciMove {
        PackedUciMove::from_bytes(self.played).unpack()
    }

    pub fn players(&self) -> f64 {
        self.levels.iter().map(|tally| tally.players.count()).sum()
    }

    /// The mover's score in percent, at one level or at all. `None` if fewer than `least` players made the move.
    pub fn score(&self, level: Option<Level>, least: f64) -> Option<f64> {
        let tallies = level.map_or(&self.levels[..], |own| &self.levels[own as usize..=own as usize]);
        let players: f64 = tallies.iter().map(|own| own.players.count()).sum();
        let points: f64 = tallies.iter().map(|own| own.players.count() * f64::from(own.score)).sum();
        (players >= least).then(|| points / players)
    }
}

impl Entry {
    pub fn find(&self, played: UciMove) -> Option<&BookMove> {
        self.moves.iter().find(|own| own.played() == played)
    }

    /// Against the best that the engine has found, listed or not.
    pub fn loss(&self, own: &BookMove, mover: Color) -> Loss {
        let scores = self.moves.iter().map(|other| other.evaluation).chain([self.evaluation]);
        scores
            .max_by_key(|score| score.advantage(mover))
            .unwrap_or(self.evaluation)
            .loss_to(own.evaluation, mover)
    }

    /// A gambit that strong players trust may give away more than another move.
    pub fn is_sound(&self, own: &BookMove, mover: Color) -> bool {
        let is_trusted = own.levels[Level::Strong as usize].players.count() >= TRUSTED_BY;
        self.loss(own, mover).points() <= if is_trusted { MOST_TRUSTED_LOSS } else { MOST_SOUND_LOSS }
    }

    /// Whether it is worse than another listed move by more than the noise of their search.
    pub fn is_dubious(&self, own: &BookMove, mover: Color) -> bool {
        let margin = if self.players(None) >= WELL_SEARCHED { MOST_TRUSTED_LOSS } else { SHALLOW_NOISE };
        self.moves.iter().any(|other| other.evaluation.loss_to(own.evaluation, mover).points() > margin)
    }

    /// At one level, or at all.
    pub fn players(&self, level: Option<Level>) -> f64 {
        level.map_or_else(
            || self.players.iter().map(|own| own.count()).sum(),
            |own| self.players[own as usize].count(),
        )
    }

    /// From 0 to 1, as it was counted.
    pub fn share(&self, own: &BookMove, level: Option<Level>) -> f64 {
        let chose = level.map_or_else(|| own.players(), |level| own.levels[level as usize].players.count());
        chose / self.players(level).max(1.0)
    }

    /// How likely a player of `level` is to make the move. One more player is left for the moves that nobody has made yet.
    pub fn chance(&self, own: &BookMove, level: Level) -> f64 {
        let overall = own.players() / (self.players(None) + 1.0);
        (own.levels[level as usize].players.count() + PRIOR_PLAYERS * overall)
            / (self.players(Some(level)) + PRIOR_PLAYERS)
    }
}

impl Book {
    /// For programs that carry the file with them.
    pub fn shipped() -> &'static Book {
        static SHIPPED: LazyLock<Book> = LazyLock::new(|| Book::read(FILE).unwrap_or_default());
        &SHIPPED
    }

    pub fn read(file: &[u8]) -> Option<Book> {
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?;
        let (mut rest, mut index, mut key) = (&bytes[..], Vec::new(), 0_u64);
        while !rest.is_empty() {
            let ((step, entry), after): ((u64, &[u8]), _) = postcard::take_from_bytes(rest).ok()?;
            let end = bytes.len() - after.len();
            (key, rest) = (key.checked_add(step)?, after);
            index.push((key, end - entry.len()..end));
        }
        Some(Book { bytes, index })
    }

    /// `entries` are by [`crate::timeline::position_key`].
    pub fn write(entries: &BTreeMap<u64, Entry>) -> Option<Vec<u8>> {
        let (mut bytes, mut last) = (Vec::new(), 0);
        for (position, entry) in entries {
            let key = position >> BITS_DROPPED;
            bytes = postcard::to_extend(&(key - last, postcard::to_allocvec(entry).ok()?), bytes).ok()?;
            last = key;
        }
        Some(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10))
    }

    pub fn at(&self, position: u64) -> Option<Entry> {
        let found = self.index.binary_search_by_key(&(position >> BITS_DROPPED), |(key, _)| *key).ok()?;
        postcard::from_bytes(&self.bytes[self.index[found].1.clone()]).ok()
    }

    /// `None` for a move that it does not list.
    pub fn chance(&self, position: u64, played: UciMove, level: Level) -> Option<f64> {
        let entry = self.at(position)?;
        Some(entry.chance(entry.find(played)?, level))
    }
}
