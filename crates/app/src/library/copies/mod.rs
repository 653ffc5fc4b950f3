//! Two copies of one game: telling them from two games with the same moves, making them one, and undoing that.

pub mod likeness;
pub mod names;
pub mod pooling;

/// The least that any one fact allows is the likeness of two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// Only the user can tell.
    Possible,
    Certain,
}
