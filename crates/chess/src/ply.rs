use std::{
    fmt,
    iter::{Enumerate, Map},
    num::ParseIntError,
    ops::{Add, Index, IndexMut, Sub},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

/// A place in a game: the position after so many half-moves, and the move that is played from it.
///
/// A number of half-moves, such as a line's length, is a plain `usize`.
///
/// ```
/// use kibitz_chess::ply::Ply;
/// let moves = ["e4", "e5", "Nf3"];
/// assert_eq!(moves[..][Ply::START + 2], "Nf3");
/// assert_eq!(Ply::START.checked_sub(1), None);
/// assert!(Ply(1).until(Ply(3)).eq([Ply(1), Ply(2)]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ply(pub usize);

impl Ply {
    pub const START: Ply = Ply(0);
    /// Past the end of every game.
    pub const MAX: Ply = Ply(usize::MAX);

    /// Into a list that has an entry for each position, or for each move.
    pub const fn index(self) -> usize {
        self.0
    }

    pub fn checked_sub(self, plies: usize) -> Option<Ply> {
        self.0.checked_sub(plies).map(Ply)
    }

    pub fn saturating_sub(self, plies: usize) -> Ply {
        Ply(self.0.saturating_sub(plies))
    }

    pub fn saturating_add_signed(self, plies: isize) -> Ply {
        Ply(self.0.saturating_add_signed(plies))
    }

    /// Without `end`.
    pub fn until(self, end: Ply) -> impl DoubleEndedIterator<Item = Ply> + ExactSizeIterator + Clone {
        (self.0..end.0).map(Ply)
    }
}

/// Like `enumerate`, for what a game has one of at each ply.
pub trait ByPly: Iterator + Sized {
    fn by_ply(self) -> Map<Enumerate<Self>, Number<Self::Item>> {
        self.enumerate().map(|(index, item)| (Ply(index), item))
    }
}

type Number<T> = fn((usize, T)) -> (Ply, T);

impl<I: Iterator> ByPly for I {}

impl Add<usize> for Ply {
    type Output = Ply;

    fn add(self, plies: usize) -> Ply {
        Ply(self.0.saturating_add(plies))
    }
}

impl Sub<usize> for Ply {
    type Output = Ply;

    fn sub(self, plies: usize) -> Ply {
        Ply(self.0 - plies)
    }
}

impl<T> Index<Ply> for [T] {
    type Output = T;

    fn index(&self, ply: Ply) -> &T {
        &self[ply.0]
    }
}

impl<T> Index<Ply> for Vec<T> {
    type Output = T;

    fn index(&self, ply: Ply) -> &T {
        &self[ply.0]
    }
}

impl<T> IndexMut<Ply> for Vec<T> {
    fn index_mut(&mut self, ply: Ply) -> &mut T {
        &mut self[ply.0]
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Ply {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Ply, ParseIntError> {
        text.parse().map(Ply)
    }
}
