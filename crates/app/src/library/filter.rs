//! Which games a page is about, as the query of its address.

use serde::{Deserialize, Serialize};

use crate::{
    library::{marks::Side, search::Order},
    sites::site::{Site, Speed},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Words, or a position as a FEN.
    pub q: Option<String>,
    pub player: Option<String>,
    pub result: Option<Outcome>,
    pub colour: Option<Side>,
    pub speed: Option<Speed>,
    /// A family's English name.
    pub opening: Option<String>,
    /// As `2024-03-09`.
    pub from: Option<String>,
    pub to: Option<String>,
    /// Played in so many last days.
    pub days: Option<u16>,
    /// Added after this, in milliseconds since 1970.
    pub added: Option<u64>,
    pub state: Option<ReviewState>,
    pub site: Option<Site>,
    pub account: Option<String>,
    pub collection: Option<String>,
    pub starred: Option<bool>,
    /// A pupil's profile lists only that pupil's games, unless this is set.
    pub everyone: Option<bool>,
    pub order: Option<Order>,
    /// How many to list, once the user has asked for more.
    pub rows: Option<usize>,
    /// The moves to a position of the tree, in UCI with commas between.
    pub line: Option<String>,
    /// Of a session.
    pub topic: Option<String>,
    /// When a further round of practice began, in milliseconds since 1970.
    pub round: Option<u64>,
    /// The round has fresh puzzles alone.
    pub puzzles: Option<bool>,
}

/// The first three are the profile's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ReviewState {
    Reviewed,
    Unfinished,
    /// Nothing says which side was the profile's.
    Sideless,
}

fn pairs(query: &str) -> Vec<(String, String)> {
    serde_urlencoded::from_str(query.trim_start_matches('?')).unwrap_or_default()
}

impl Filter {
    /// Takes what it can.
    pub fn read(query: &str) -> Filter {
        pairs(query).iter().fold(Filter::default(), |filter, (name, value)| filter.with(name, value))
    }

    /// With its `?`, unless it is empty.
    pub fn query(&self) -> String {
        let query = serde_urlencoded::to_string(self).unwrap_or_default();
        if query.is_empty() { query } else { format!("?{query}") }
    }

    /// A field, as the address has it.
    pub fn get(&self, name: &str) -> String {
        pairs(&self.query())
            .into_iter()
            .find(|(own, _)| own == name)
            .map(|(_, value)| value)
            .unwrap_or_default()
    }

    /// An empty value clears the field, and one that it cannot hold changes nothing.
    pub fn with(&self, name: &str, value: &str) -> Filter {
        let mut all = pairs(&self.query());
        all.retain(|(own, _)| own != name);
        all.extend((!value.is_empty()).then(|| (name.to_owned(), value.to_owned())));
        let text = serde_urlencoded::to_string(all).unwrap_or_default();
        serde_urlencoded::from_str(&text).unwrap_or_else(|_| self.clone())
    }

    /// How many fields leave games out, besides the search.
    pub fn narrowing(&self) -> usize {
        pairs(
            &Filter {
                q: None,
                everyone: None,
                order: None,
                rows: None,
                line: None,
                topic: None,
                round: None,
                puzzles: None,
                ..self.clone()
            }
            .query(),
        )
        .len()
    }
}
