//! Everything Kibitz says, in each of its languages. The messages are in `locales/`.

pub mod coach;
pub mod export;
mod glossary;
mod grammar;
pub mod language;
mod msg;
mod names;
mod notation;
mod reading;
mod text;
mod unsigned_remarks;

use fluent_bundle::FluentValue;

use crate::{grammar::Inflected, language::Language, text::Text};

/// What a message can be handed.
pub type Value<'a> = FluentValue<'a>;

/// Speaks one language.
///
/// ```
/// use kibitz_words::Words;
/// assert_eq!(Words::new("pt".parse()?).get("class-blunder"), "Erro grave");
/// # Ok::<(), kibitz_words::language::UnknownLanguage>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words {
    language: Language,
}

impl Words {
    pub fn new(language: Language) -> Words {
        Words { language }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn has(&self, id: &str) -> bool {
        self.language.bundle().has_message(id)
    }

    /// A message that is missing shows as its id.
    pub fn with(&self, id: &str, args: &[(&str, Value)]) -> String {
        grammar::message(self.language.bundle(), id, &args.iter().cloned().collect())
    }

    fn write(&self, text: Text) -> String {
        Inflected::new(self.language.bundle(), text).words()
    }

    /// For a message that may decline it.
    fn value(&self, text: Text) -> Value<'static> {
        Inflected::new(self.language.bundle(), text).into_value()
    }

    /// With one decimal.
    pub fn decimal(&self, value: f64) -> String {
        let tenths = (value.abs() * 10.0).round() as u64;
        let sign = if value < 0.0 && tenths > 0 { "-" } else { "" };
        let whole = format!("{sign}{}", tenths / 10);
        self.with(msg::NUMBER_DECIMAL, &[("whole", whole.into()), ("tenths", (tenths % 10).into())])
    }
}
