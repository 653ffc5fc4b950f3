//! Every language says everything, and everything that the code asks for is there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_bundle::FluentResource;
use kibitz_coach::{
    endgame::{catalogue::Endgame, lapse::Lapse},
    formation::{Formation, Plan},
    idea::Idea,
    mate::MatePattern,
    motif::Motif,
    purpose::Purpose,
    question::duty::Duty,
    theme::Theme,
};
use kibitz_words::{Words, language::Language};
use strum::{VariantArray, VariantNames};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn texts(folder: &Path, extension: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("an entry").path());
    paths
        .filter(|path| path.extension().is_none_or(|own| own == extension))
        .flat_map(|path| {
            if path.is_dir() {
                texts(&path, extension)
            } else {
                vec![fs::read_to_string(path).expect("text")]
            }
        })
        .collect()
}

/// The ids of the messages, each with its text.
fn messages(language: Language) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::<String, String>::new();
    for text in texts(&Path::new(ROOT).join("locales").join(language.tag()), "ftl") {
        assert!(FluentResource::try_new(text.clone()).is_ok(), "a syntax error in {}", language.tag());
        let mut current = "";
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some((id, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                assert!(!messages.contains_key(id), "{id} is defined twice");
                current = id;
            }
            *messages.entry(current.to_owned()).or_default() += line;
        }
    }
    // These serve one language's grammar.
    messages.retain(|id, _| !id.starts_with('-') && !id.starts_with("own-"));
    messages
}

/// With those of the messages that it quotes. Any message may ask for `$case`.
fn variables(messages: &BTreeMap<String, String>, id: &str) -> BTreeSet<String> {
    let text = &messages[id];
    let own = text.split('$').skip(1).map(|rest| rest.chars().take_while(|c| c.is_alphanumeric()).collect());
    let quoted = messages.keys().filter(|other| text.contains(&format!("{{ {other} }}")));
    own.filter(|name| name != "case").chain(quoted.flat_map(|other| variables(messages, other))).collect()
}

#[test]
fn every_catalogue_has_the_english_keys_and_variables() {
    let english = messages(Language::default());
    for language in Language::all() {
        let own = messages(language);
        assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(own.keys()), "{language}");
        for id in english.keys() {
            // English says "it", where another language needs the piece's gender.
            assert!(id == "piece-same" || variables(&english, id) == variables(&own, id), "{language}: {id}");
            assert_ne!(Words::new(language).get(id), *id, "{id} is not loaded");
        }
    }
}

#[test]
fn the_code_names_messages_only_by_their_constants() {
    let english = messages(Language::default());
    let families: BTreeSet<&str> = english.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    for source in
        ["src", "crates/words/src"].iter().flat_map(|folder| texts(&Path::new(ROOT).join(folder), "rs"))
    {
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let pieces: Vec<&str> = code.split('"').collect();
        for pair in pieces.windows(2) {
            let is_markup =
                ["class=", "id=", "name=", "icon="].iter().any(|attribute| pair[0].ends_with(attribute));
            let is_id = pair[1].split_once('-').is_some_and(|(family, _)| families.contains(family))
                && pair[1].chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
            assert!(
                !is_id || is_markup,
                "{} should be a constant of `msg`, which the compiler checks",
                pair[1]
            );
        }
    }
}

#[test]
fn opening_names_are_put_into_portuguese() {
    let words = Words::new("pt".parse().expect("a language"));
    for (english, own) in [
        (
            "Sicilian Defense: Najdorf Variation, English Attack",
            "Defesa Siciliana: Variante Najdorf, Ataque Inglês",
        ),
        ("Ruy Lopez: Closed, Main Line", "Ruy López: Fechada, Linha Principal"),
        ("Old Indian Defense, with Nf3", "Defesa Índia Antiga, com Cf3"),
        (
            "Italian Game: Two Knights Defense, Dragon",
            "Abertura Italiana: Defesa dos Dois Cavalos, Variante do Dragão",
        ),
    ] {
        assert_eq!(words.opening_name(english), own);
        assert_eq!(Words::default().opening_name(english), english);
    }
    let table =
        fs::read_to_string(Path::new(ROOT).join("crates/chess/data/openings.tsv")).expect("the table");
    for name in table.lines().filter_map(|row| row.rsplit('\t').next()).map(|name| words.opening_name(name)) {
        assert!(
            ["Defense", "Variation", "Opening", "Attack", "*", "  "].iter().all(|left| !name.contains(left)),
            "{name}"
        );
    }
}

/// A side brings these on itself, so no move of the other's is said to.
const ONLY_CONCEDED: [&str; 8] = [
    "uncastled",
    "loose-king",
    "undeveloped",
    "chased-piece",
    "lost-time",
    "early-release",
    "trade-behind",
    "wrong-trade",
];

#[test]
fn every_fact_of_the_coach_has_its_words() {
    let english = messages(Language::default());
    let patterns = || MatePattern::VARIANTS.iter().map(<&str>::from);
    let themes = Theme::VARIANTS.iter().copied().filter(|name| *name != "namedMate").chain(patterns());
    // An unequal exchange is said by what is won and given.
    let motifs = Motif::VARIANTS.iter().filter(|name| **name != "exchange");
    let ids = (themes.map(|name| format!("theme-{name}")))
        .chain(patterns().map(|name| format!("mate-{name}")))
        .chain(motifs.map(|name| format!("motif-{name}")))
        .chain(Purpose::VARIANTS.iter().map(|name| format!("does-{name}")))
        .chain(Idea::VARIANTS.iter().map(|name| format!("concedes-{name}")))
        .chain(
            Idea::VARIANTS
                .iter()
                .filter(|name| !ONLY_CONCEDED.contains(name))
                .map(|name| format!("forgoes-{name}")),
        )
        .chain(
            Endgame::all()
                .iter()
                .flat_map(|own| ["name", "rule"].map(|part| format!("endgame-{part}-{}", own.key))),
        )
        .chain(Lapse::VARIANTS.iter().map(|name| format!("lapse-{name}")))
        .chain(Duty::VARIANTS.iter().map(|name| format!("duty-{name}")))
        .chain(Formation::VARIANTS.iter().map(|name| format!("formation-{name}")))
        .chain(Plan::VARIANTS.iter().map(|name| format!("plan-kind-{name}")));
    for id in ids {
        assert!(english.contains_key(&id), "{id}");
    }
}
