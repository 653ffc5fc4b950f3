//! Opening names in another language. There are thousands, so each is put together from its `openings.tsv`.

use std::collections::BTreeMap;

use crate::{Words, msg};

const LONGEST_TERM_WORDS: usize = 3;
/// What a name without a noun, such as `Dragon`, is taken to be.
const USUAL_NOUN: &str = "Variation";

#[derive(Clone, Copy)]
struct Noun {
    word: &'static str,
    /// Of the adjectives that agree with it.
    ending: &'static str,
}

enum Term {
    /// Such as `Defense`.
    Noun(Noun),
    /// Such as `Closed`.
    Trait(&'static str),
    Name(&'static str),
}

pub(crate) struct Glossary {
    terms: BTreeMap<&'static str, Term>,
    /// The nouns' endings as they first appear, which is the order of the forms in `Inglês/Inglesa`.
    endings: Vec<&'static str>,
}

impl Glossary {
    pub fn read(table: &'static str) -> Glossary {
        let (mut terms, mut endings) = (BTreeMap::new(), Vec::new());
        for row in table.lines() {
            terms.extend(match row.split('\t').collect::<Vec<_>>()[..] {
                ["noun", english, word, ending] => {
                    endings.extend(Some(ending).filter(|ending| !endings.contains(ending)));
                    Some((english, Term::Noun(Noun { word, ending })))
                }
                ["trait", english, own] => Some((english, Term::Trait(own))),
                ["name", english, own] => Some((english, Term::Name(own))),
                _ => None,
            });
        }
        Glossary { terms, endings }
    }

    pub fn name(&self, english: &str, words: &Words) -> String {
        let list =
            |parts: &str| Vec::from_iter(parts.split(", ").map(|part| self.part(part, words))).join(", ");
        Vec::from_iter(english.split(": ").map(list)).join(": ")
    }

    fn part(&self, part: &str, words: &Words) -> String {
        if let Some(rest) = part.strip_prefix("with ") {
            return words.with(msg::OPENING_NAME_WITH, &[("name", self.part(rest, words).into())]);
        }
        let english: Vec<&str> = part.split(' ').collect();
        let (mut rest, mut noun, mut names, mut traits) = (&english[..], None, Vec::new(), Vec::new());
        while let [word, ..] = rest {
            let lookup =
                |length: usize| Some((length, self.terms.get(rest.get(..length)?.join(" ").as_str())?));
            let found = (1..=LONGEST_TERM_WORDS).rev().find_map(lookup);
            match found.map(|(_, term)| term) {
                // Of two nouns, the last leads: an Evans Gambit Variation is a variation.
                Some(Term::Noun(own)) => {
                    noun.replace(*own).into_iter().for_each(|inner| names.insert(0, inner.word.to_owned()))
                }
                Some(Term::Trait(own)) => traits.push((*own).to_owned()),
                Some(Term::Name(own)) => names.push((*own).to_owned()),
                // A move such as `Nf3`, or else a proper name.
                None => names.push(
                    word.parse()
                        .map_or_else(|_| word.trim_end_matches("'s").to_owned(), |san| words.san(san)),
                ),
            }
            rest = &rest[found.map_or(1, |(length, _)| length)..];
        }
        // A name such as `do Dragão` cannot stand alone.
        let needs_noun =
            names.first().is_some_and(|name| name.starts_with(char::is_lowercase) && name.contains(' '));
        let Noun { word, ending } = noun.unwrap_or_else(|| match self.terms.get(USUAL_NOUN) {
            Some(Term::Noun(usual)) if needs_noun => *usual,
            Some(Term::Noun(usual)) => Noun { word: "", ..*usual },
            _ => Noun { word: "", ending: "" },
        });
        let [names, traits] = [names, traits]
            .map(|all| Vec::from_iter(all.iter().map(|forms| self.agreeing(forms, ending))).join(" "));
        let name = words.with(
            msg::OPENING_NAME_ORDER,
            &[("noun", word.into()), ("names", names.into()), ("traits", traits.into())],
        );
        Vec::from_iter(name.split_whitespace()).join(" ")
    }

    fn agreeing(&self, forms: &str, ending: &str) -> String {
        let form =
            self.endings.iter().position(|own| *own == ending).and_then(|index| forms.split('/').nth(index));
        form.unwrap_or(forms).replace('*', ending)
    }
}
