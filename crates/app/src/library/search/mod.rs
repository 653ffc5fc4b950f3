//! Finding and ordering games in a list.

mod dates;

use kibitz_chess::{game::Game, heading::Heading, openings::Opening};
use kibitz_pgn::note::words_in;
use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::summary::Summary;

/// Words that must all appear, whatever their case, accents and apostrophes. A date may be spelt in any usual way.
pub struct Query {
    /// One of these must fit.
    readings: Vec<Vec<String>>,
}

impl Query {
    pub fn new(text: &str) -> Query {
        let text = fold(text);
        let words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let literal = words.iter().map(|word| (*word).to_owned()).collect();
        Query { readings: [vec![literal], dates::readings(&words)].concat() }
    }

    pub fn matches_text(&self, text: &str) -> bool {
        self.matches(&fold(text))
    }

    /// `text` comes from [`text_of_notes`], [`text_of_heading`] or [`Summary::search_text`].
    pub fn matches(&self, text: &str) -> bool {
        self.readings.iter().any(|words| words.iter().all(|word| text.contains(word.as_str())))
    }
}

pub fn text_of_notes(game: &Game) -> String {
    fold(&words_in(game))
}

pub fn text_of_heading(heading: &Heading) -> String {
    let known =
        [&heading.white.name, &heading.black.name, &heading.event, &heading.date].into_iter().flatten();
    fold(&known.fold(heading.result.to_string(), |text, part| text + " " + part))
}

impl Summary {
    /// `name` gives an opening as the user reads it.
    pub fn search_text(&self, name: impl Fn(&Opening) -> String) -> String {
        let opening =
            self.opening.as_ref().map(|opening| fold(&format!(" {} {}", opening.name, name(opening))));
        text_of_heading(&self.heading) + &opening.unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
        self.into()
    }
}

pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase).nfd().filter(|letter| !is_combining_mark(*letter))
    {
        // Letters and signs that Unicode decomposition does not reduce to ASCII.
        match letter {
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ß' => folded.push_str("ss"),
            'þ' => folded.push_str("th"),
            '½' => folded.push_str("1/2"),
            'đ' | 'ð' => folded.push('d'),
            'ı' => folded.push('i'),
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            '‐'..='—' | '−' => folded.push('-'),
            '\'' | '’' | '‘' | 'ʼ' | '´' | '`' => {}
            _ if letter.is_whitespace() => folded.push(' '),
            _ => folded.push(letter),
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::*;
    use kibitz_chess::game::tags::Tags;

    #[test]
    fn every_word_must_match_whatever_its_accents() {
        let mut tags = Tags::default();
        tags.set("White", "Inês Valadão");
        tags.set("Date", "2024.03.09");
        let text = text_of_heading(&Heading::of(&tags));
        assert!(Query::new("VALADAO 2024").matches(&text));
        assert!(Query::new("").matches(&text));
        assert!(Query::new("nguyen ngoc strauss lodz").matches_text("Nguyễn Ngọc – Strauß, Łódź"));
        assert!(!Query::new("inês 2023").matches(&text));
    }

    #[test]
    fn apostrophes_halves_and_dates_are_forgiven() {
        let mut tags = Tags::default();
        tags.set("White", "O’Kelly, Albéric");
        tags.set("Black", "Marco Dvor\u{30c}a\u{301}k");
        tags.set("Date", "2024.05.09");
        tags.set("Result", "1/2-1/2");
        let text = text_of_heading(&Heading::of(&tags));
        let names = ["o'kelly, alberic", "OKelly", "Dvořák", "½–½", "1/2", "Marco 2024"];
        let numbers = ["2024.05.09", "2024/5/9", "09/05/2024", "5/9/2024", "9.5.2024", "05/2024", "2024.05"];
        let months = ["9 May 2024", "May 9th, 2024", "kelly 9 de maio de 2024", "mai 2024"];
        for query in [&names[..], &numbers, &months].concat() {
            assert!(Query::new(query).matches(&text), "{query}");
        }
        for query in ["19 May 2024", "2024.09.05", "June 2024", "1–0", "tal 9 May 2024"] {
            assert!(!Query::new(query).matches(&text), "{query}");
        }
    }
}
