//! Two copies of one game: telling them from two games with the same moves, making them one, and undoing that.

pub mod likeness;
pub mod names;
pub mod pooling;

/// How sure it is that two records are of one game. Each fact is compared, and the lowest result counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// Only the user can tell.
    Possible,
    Certain,
}
