//! Opening names in Portuguese. There are thousands, so each is put together from a glossary.

use std::{collections::BTreeMap, sync::LazyLock};

use kibitz_chess::openings::Opening;

use crate::{Language, Words};

enum Term {
    /// Such as `Defense`, with the ending of the adjectives that agree with it.
    Noun(&'static str, &'static str),
    /// Such as `Closed`, which Portuguese puts after the name.
    Trait(&'static str),
    Name(&'static str),
}

static GLOSSARY: LazyLock<BTreeMap<&str, Term>> = LazyLock::new(|| {
    let entry = |row: &'static str| match row.split('\t').collect::<Vec<_>>()[..] {
        ["noun", english, own, ending] => Some((english, Term::Noun(own, ending))),
        ["trait", english, own] => Some((english, Term::Trait(own))),
        ["name", english, own] => Some((english, Term::Name(own))),
        _ => None,
    };
    include_str!("../../../locales/pt-BR/openings.tsv").lines().filter_map(entry).collect()
});

const LONGEST_TERM_WORDS: usize = 3;
const FEMININE: &str = "a";

fn agree(forms: &str, ending: &str) -> String {
    let (masculine, feminine) = forms.split_once('/').unwrap_or((forms, forms));
    if ending == FEMININE { feminine } else { masculine }.replace('*', ending)
}

impl Words {
    /// With its ECO code.
    pub fn opening(&self, opening: &Opening) -> String {
        format!("{} {}", opening.eco, self.opening_name(&opening.name))
    }

    /// ```
    /// use kibitz_words::{Language, Words};
    /// let name = Words::new(Language::Portuguese).opening_name("Queen's Gambit Declined: Exchange Variation");
    /// assert_eq!(name, "Gambito da Dama Recusado: Variante das Trocas");
    /// ```
    pub fn opening_name(&self, english: &str) -> String {
        if self.language() == Language::English {
            return english.to_owned();
        }
        let list = |parts: &str| {
            parts.split(", ").map(|part| self.opening_part(part)).collect::<Vec<_>>().join(", ")
        };
        english.split(": ").map(list).collect::<Vec<_>>().join(": ")
    }

    /// The noun, then its names, then its traits.
    fn opening_part(&self, part: &str) -> String {
        if let Some(rest) = part.strip_prefix("with ") {
            return format!("com {}", self.opening_part(rest));
        }
        let words: Vec<&str> = part.split(' ').collect();
        let (mut rest, mut noun, mut names, mut traits) = (&words[..], None, Vec::new(), Vec::new());
        while let [word, ..] = rest {
            let lookup =
                |length: usize| Some((length, GLOSSARY.get(rest.get(..length)?.join(" ").as_str())?));
            let found = (1..=LONGEST_TERM_WORDS).rev().find_map(lookup);
            match found.map(|(_, term)| term) {
                Some(Term::Noun(own, ending)) => {
                    // Of two nouns, the last leads: an Evans Gambit Variation is a variation.
                    if let Some((inner, _)) = noun.replace((*own, *ending)) {
                        names.insert(0, inner.to_owned());
                    }
                }
                Some(Term::Trait(own)) => traits.push(*own),
                Some(Term::Name(own)) => names.push((*own).to_owned()),
                None => names.push(self.word_of_name(word)),
            }
            rest = &rest[found.map_or(1, |(length, _)| length)..];
        }
        // A bare `Closed` or `Dragon` is a variation.
        let needs_noun =
            names.first().is_some_and(|name| name.starts_with(char::is_lowercase) && name.contains(' '));
        let (noun, ending) = noun.unwrap_or((if needs_noun { "Variante" } else { "" }, FEMININE));
        let following = names.iter().map(String::as_str).chain(traits).map(|forms| agree(forms, ending));
        following.fold(noun.to_owned(), |all, next| format!("{all} {next}")).trim_start().to_owned()
    }

    /// A move such as `Nf3`, or else a proper name.
    fn word_of_name(&self, word: &str) -> String {
        match word.parse() {
            Ok(san) => self.san(san),
            Err(_) if word == "and" => "e".to_owned(),
            Err(_) => word.trim_end_matches("'s").to_owned(),
        }
    }
}
