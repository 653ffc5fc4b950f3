use kibitz_core::training::{Branch, Findings, Leak, Plan, Puzzle, Sample, Standing, Topic, Trend};
use serde::{Deserialize, Serialize};

pub use crate::store::tables::CardKey;

/// A card, as last answered then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub card: CardKey,
    pub last_answered: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DueCard {
    pub puzzle: Puzzle,
    pub asked: Asked,
    /// Those already given.
    pub hints: usize,
    /// Its game is in the library.
    pub has_game: bool,
}

/// What today's practice is made of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub topic: Option<Topic>,
    pub new_limit: usize,
    /// How far the user's clock is ahead of UTC.
    pub offset_minutes: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub total: usize,
    /// Left in today's session, and of those, never asked.
    pub due: usize,
    pub new: usize,
    /// Never asked, and held back by the limit.
    pub waiting: usize,
    /// Answered today, and of those, solved at the first try.
    pub done: usize,
    pub solved: usize,
    /// From today until there is more to do.
    pub days_to_next: Option<u64>,
    /// In milliseconds since 1970.
    pub day_ends: u64,
    pub next: Option<Box<DueCard>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mastery {
    New,
    Learning,
    /// Solved at the first try on each of the last two days that it was asked.
    Learnt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardRow {
    pub card: CardKey,
    /// `None` for a position that the user added.
    pub mistake: Option<Sample>,
    pub theme: Option<String>,
    pub fen: Option<String>,
    pub standing: Standing,
    pub mastery: Mastery,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// The cards answered and solved at the first try on each of the last days, today first.
    pub days: Vec<(usize, usize)>,
    /// Days of practice in a row, up to today or yesterday.
    pub streak: usize,
    /// Each theme's cards by [`Mastery`], the fullest first.
    pub themes: Vec<(Option<String>, [usize; 3])>,
    /// Those that the user has met, added or put aside, the latest first.
    pub cards: Vec<CardRow>,
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanPage {
    /// The profile's reviewed games that fit.
    pub games: usize,
    pub plan: Plan,
    /// The latest begun first.
    pub goals: Vec<Trend>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InsightsPage {
    pub findings: Findings,
    /// Reviewed games in the library, those of the profile, and those in which its side is not known.
    pub reviewed: usize,
    pub own: usize,
    pub without_side: usize,
}

/// With the puzzle of its commonest error.
pub type LeakCard = (Leak, Puzzle);

/// With the FEN that they were asked for.
pub type Branches = (String, Vec<Branch>);
