//! The languages. Each is a folder of `locales/`.

use std::{
    fmt,
    str::FromStr,
    sync::{Arc, LazyLock, OnceLock},
};

use fluent_bundle::FluentResource;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use unic_langid::LanguageIdentifier;

use crate::{
    glossary::Glossary,
    grammar::{self, Bundle},
};

/// A page fetches the messages of the language that it speaks, so only the English ones that every visit needs are compiled in.
const IS_ON_DEMAND: bool = cfg!(target_family = "wasm");

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The files of one language's folder.
pub struct Locale {
    tag: &'static str,
    /// `language.ftl`, which is always at hand.
    basics: &'static str,
    /// The other `.ftl` files.
    messages: &'static [&'static str],
    /// `openings.tsv`, or nothing.
    openings: &'static str,
    bundle: OnceLock<Bundle>,
    fetched: OnceLock<Bundle>,
    glossary: OnceLock<Glossary>,
}

impl Locale {
    pub const fn new(
        tag: &'static str,
        basics: &'static str,
        messages: &'static [&'static str],
        openings: &'static str,
    ) -> Locale {
        Locale {
            tag,
            basics,
            messages,
            openings,
            bundle: OnceLock::new(),
            fetched: OnceLock::new(),
            glossary: OnceLock::new(),
        }
    }

    /// A message that the language lacks is said in English.
    fn bundle(&self, messages: &[&str]) -> Bundle {
        static ENGLISH: LazyLock<Vec<Arc<FluentResource>>> =
            LazyLock::new(|| LOCALES[0].messages.iter().chain([&LOCALES[0].basics]).map(parse).collect());
        let mut bundle = Bundle::new_concurrent(self.tag.parse().into_iter().collect());
        // Isolation marks would end up in exported comments.
        bundle.set_use_isolating(false);
        grammar::add_functions(&mut bundle);
        let own = messages.iter().chain([&self.basics]).map(parse);
        ENGLISH.iter().cloned().chain(own).for_each(|resource| bundle.add_resource_overriding(resource));
        bundle
    }
}

fn parse(source: &&str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(source.to_string()).unwrap_or_else(|(valid, _)| valid))
}

/// It is written as its tag, and read from any tag of the same language.
///
/// ```
/// use kibitz_words::language::Language;
/// assert_eq!("pt_PT".parse::<Language>()?.tag(), "pt-BR");
/// assert_eq!("EN-gb".parse(), Ok(Language::default()));
/// assert!("tlh".parse::<Language>().is_err());
/// # Ok::<(), kibitz_words::language::UnknownLanguage>(())
/// ```
#[derive(Clone, Copy, SerializeDisplay, DeserializeFromStr)]
pub struct Language(&'static Locale);

impl Language {
    pub const fn new(locale: &'static Locale) -> Language {
        Language(locale)
    }

    /// English comes first.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        LOCALES.iter().map(Language)
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// Whether its messages are at hand. Until then it speaks English.
    pub fn is_loaded(self) -> bool {
        !self.0.messages.is_empty() || self.0.fetched.get().is_some()
    }

    /// Whether those of the folder `later` are at hand too.
    pub fn is_whole(self) -> bool {
        !IS_ON_DEMAND || self.0.fetched.get().is_some()
    }

    pub fn load(self, messages: &str) {
        self.0.fetched.get_or_init(|| self.0.bundle(&[messages]));
    }

    pub(crate) fn bundle(self) -> &'static Bundle {
        let own = if self == Language::default() { &[] } else { self.0.messages };
        self.0.fetched.get().unwrap_or_else(|| self.0.bundle.get_or_init(|| self.0.bundle(own)))
    }

    /// `None` if openings keep their English names.
    pub(crate) fn glossary(self) -> Option<&'static Glossary> {
        (!self.0.openings.is_empty()).then(|| self.0.glossary.get_or_init(|| Glossary::read(self.0.openings)))
    }
}

impl Default for Language {
    fn default() -> Language {
        Language(&LOCALES[0])
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", Vec::from_iter(Language::all().map(Language::tag)).join(", "))]
pub struct UnknownLanguage;

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Language, UnknownLanguage> {
        let wanted: LanguageIdentifier = tag.parse().map_err(|_| UnknownLanguage)?;
        let known: Vec<LanguageIdentifier> =
            Language::all().flat_map(|language| language.tag().parse()).collect();
        let found = negotiate_languages(&[wanted], &known, None, NegotiationStrategy::Lookup);
        Language::all()
            .find(|language| found.iter().any(|own| **own == language.tag()))
            .ok_or(UnknownLanguage)
    }
}
