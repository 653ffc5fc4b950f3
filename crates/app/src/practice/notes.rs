//! What is kept of a card besides its schedule.

use serde::{Deserialize, Serialize};

use super::{card::Recall, puzzle::Puzzle};

/// Enough for years of one card.
const MOST_ANSWERS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    #[default]
    Active,
    /// Not asked, but still in the deck.
    Suspended,
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Answered {
    /// In milliseconds since 1970.
    pub at: u64,
    pub recall: Recall,
    pub was_new: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CardNotes {
    /// The oldest first.
    pub answers: Vec<Answered>,
    pub standing: Standing,
    /// When the user last chose the standing, or added the card.
    pub chosen: u64,
    /// Of a position that the user added.
    pub puzzle: Option<Box<Puzzle>>,
}

impl CardNotes {
    pub fn record(&mut self, at: u64, recall: Recall, was_new: bool) {
        self.answers.push(Answered { at, recall, was_new });
        self.tidy();
    }

    /// Takes the other copy's answers, and its standing if that was chosen later.
    pub fn absorb(&mut self, other: CardNotes) {
        if other.chosen > self.chosen {
            (self.standing, self.chosen) = (other.standing, other.chosen);
        }
        self.puzzle = self.puzzle.take().or(other.puzzle);
        self.answers.extend(other.answers);
        self.tidy();
    }

    /// What is kept once the card's game has been deleted for good. `None` if it was never answered.
    pub fn answers_alone(&self) -> Option<CardNotes> {
        (!self.answers.is_empty())
            .then(|| CardNotes { answers: self.answers.clone(), ..CardNotes::default() })
    }

    fn tidy(&mut self) {
        self.answers.sort();
        self.answers.dedup();
        self.answers.drain(..self.answers.len().saturating_sub(MOST_ANSWERS));
    }
}
