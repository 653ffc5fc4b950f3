//! All that a profile has done besides its cards: puzzles, endings, lines, lessons and homework.

use serde::{Deserialize, Serialize};

use super::card::Recall;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Logged {
    /// In milliseconds since 1970.
    pub at: u64,
    /// A lesson and homework have none.
    pub recall: Option<Recall>,
    /// The position that was asked.
    pub fen: String,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Work {
    Puzzle(RatedTry),
    /// By its key.
    Ending(String),
    /// By its topic.
    Lesson(String),
    /// By its title.
    Homework(String),
    /// Of a repertoire, by its moves in UCI with commas between them.
    Line(String),
}

/// All that the player's ratings need of a puzzle, so that they outlive the puzzles of any release.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RatedTry {
    pub rating: u16,
    /// How far that rating may be off.
    pub deviation: u16,
    pub topics: Vec<String>,
    /// What the player's games suggested. That of their first puzzle is where their rating starts.
    pub presumed: u16,
}

/// With the entries of both, the oldest first.
pub(super) fn pooled(mut ours: Vec<Logged>, theirs: Vec<Logged>) -> Vec<Logged> {
    ours.extend(theirs);
    ours.sort();
    ours.dedup();
    ours
}
