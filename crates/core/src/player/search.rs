//! Finding and ordering games in a list.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::openings::Opening;
use crate::summary::{Heading, Summary};

/// Words that must all appear, whatever their case and accents.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(text: &str) -> Query {
        Query(fold(text).split_whitespace().map(str::to_owned).collect())
    }

    /// `text` comes from a `search_text` method.
    pub fn matches(&self, text: &str) -> bool {
        self.0.iter().all(|word| text.contains(word.as_str()))
    }
}

impl Heading {
    pub fn search_text(&self) -> String {
        let known = [&self.white.name, &self.black.name, &self.event, &self.date].into_iter().flatten();
        fold(&known.fold(self.result.to_string(), |text, part| text + " " + part))
    }
}

impl Summary {
    /// `name` gives an opening as the user reads it.
    pub fn search_text(&self, name: impl Fn(&Opening) -> String) -> String {
        let opening =
            self.opening.as_ref().map(|opening| fold(&format!(" {} {}", opening.name, name(opening))));
        self.heading.search_text() + &opening.unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    Added,
    Date,
    Accuracy,
    Player,
    Opening,
}

impl Order {
    pub const ALL: [Order; 5] = [Order::Added, Order::Date, Order::Accuracy, Order::Player, Order::Opening];

    pub fn key(self) -> &'static str {
        match self {
            Order::Added => "added",
            Order::Date => "date",
            Order::Accuracy => "accuracy",
            Order::Player => "player",
            Order::Opening => "opening",
        }
    }

    /// Newest, most accurate or first in the alphabet first, and the unknown last.
    ///
    /// Accuracy is that of the side played by one of `names`, or else the higher of the two.
    pub fn sort(self, games: &mut [&Summary], names: &[String]) {
        let alphabetical = |text: Option<&String>| (text.is_none(), text.map(|text| fold(text)));
        let accuracy = |game: &Summary| {
            let both = game.accuracy?;
            match game.heading.side_of(names) {
                Some(side) => side.fold_wb(both.white, both.black),
                None => both.white.into_iter().chain(both.black).reduce(f64::max),
            }
        };
        match self {
            Order::Added => games.sort_by_key(|game| Reverse(game.added)),
            Order::Date => games.sort_by(|a, b| b.heading.date.cmp(&a.heading.date)),
            Order::Accuracy => {
                games.sort_by(|a, b| accuracy(b).partial_cmp(&accuracy(a)).unwrap_or(Ordering::Equal))
            }
            Order::Player => games.sort_by_cached_key(|game| alphabetical(game.heading.white.name.as_ref())),
            Order::Opening => games
                .sort_by_cached_key(|game| alphabetical(game.opening.as_ref().map(|opening| &opening.name))),
        }
    }
}

fn fold(text: &str) -> String {
    const ACCENTED: [(&str, char); 11] = [
        ("áàâãäåăą", 'a'),
        ("çćč", 'c'),
        ("éèêëěę", 'e'),
        ("íìîïı", 'i'),
        ("ł", 'l'),
        ("ñńň", 'n'),
        ("óòôõöøő", 'o'),
        ("śšşș", 's'),
        ("úùûüůű", 'u'),
        ("ýÿ", 'y'),
        ("źżž", 'z'),
    ];
    let plain = |letter: char| {
        ACCENTED.iter().find(|(group, _)| group.contains(letter)).map_or(letter, |(_, plain)| *plain)
    };
    text.to_lowercase().chars().map(|letter| if letter.is_ascii() { letter } else { plain(letter) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Tags;

    #[test]
    fn every_word_must_match_whatever_its_accents() {
        let mut tags = Tags::default();
        tags.set("White", "Inês Valadão");
        tags.set("Date", "2024.03.09");
        let text = Heading::of(&tags).search_text();
        assert!(Query::new("VALADAO 2024").matches(&text));
        assert!(Query::new("").matches(&text));
        assert!(!Query::new("inês 2023").matches(&text));
    }
}
