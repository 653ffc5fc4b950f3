//! A side's mistakes, one after another. It is all in the address, so it outlives the page.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    index: usize,
    /// Whether each puzzle so far was solved at the first try, without a hint.
    results: Vec<bool>,
}

impl Series {
    /// Takes what it can of `INDEX/RESULTS`.
    pub fn read(text: &str) -> Series {
        let (index, results) = text.split_once('/').unwrap_or((text, ""));
        Series {
            index: index.parse().unwrap_or(0),
            results: results.chars().map(|mark| mark == '1').collect(),
        }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn solved(&self) -> usize {
        self.results.iter().filter(|solved| **solved).count()
    }

    pub fn was_solved(&self, index: usize) -> bool {
        self.results.get(index) == Some(&true)
    }

    /// Only the first outcome counts, even if the user leaves and comes back.
    pub fn record(&mut self, solved: bool) {
        if self.results.len() == self.index {
            self.results.push(solved);
        }
    }

    pub fn advance(&mut self) {
        self.record(false);
        self.index = self.index.saturating_add(1);
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Series::default() {
            return Ok(());
        }
        write!(f, "/{}/", self.index)?;
        self.results.iter().try_for_each(|solved| write!(f, "{}", u8::from(*solved)))
    }
}
