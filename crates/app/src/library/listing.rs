//! Searching and sorting the library.

use std::{
    cell::RefCell,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    rc::Rc,
};

use kibitz_chess::{openings::Opening, ply::Ply};
use kibitz_review::id::GameId;
use kibitz_words::{Words, language::Language};
use serde::{Deserialize, Serialize};
use shakmaty::{Board, ByColor, Position, fen::Fen};

use super::{
    Library,
    filter::{Filter, Outcome, ReviewState},
    marks::{Marks, Side},
    outline::Outline,
    records::{GAMES, WORDS},
    search::{Order, Query},
    summary::Summary,
    view::{LibraryView, ListedGame},
};
use crate::{
    platform::Collator,
    profiles::{
        profile::{Profile, ProfileId},
        stored,
    },
    store::Store,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub summary: Summary,
    pub marks: Marks,
    /// The profile's, if that is known.
    pub side: Option<Side>,
    pub outline: Outline,
    /// Of the position that was searched for.
    pub ply: Ply,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The first of those that fit.
    pub rows: Vec<Row>,
    pub found: usize,
    /// The profile's wins, draws and losses in those that fit.
    pub results: [usize; 3],
    /// Among the games that the profile lists.
    pub unfinished: usize,
    /// Other people's games, which the profile does not list.
    pub others: usize,
    /// These two are of the whole library.
    pub total: usize,
    pub without_side: usize,
    /// Records that could be neither read nor rebuilt.
    pub damaged: Vec<GameId>,
}

/// What there is to filter by, each in the order in which it is offered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facets {
    /// Who plays most, and so is likely the user, comes first.
    pub players: Vec<String>,
    /// Families, by their English names.
    pub openings: Vec<String>,
    pub collections: Vec<String>,
    pub accounts: Vec<String>,
}

const PLAYERS_OFFERED: usize = 50;

/// Only where the pieces stand counts, since a pasted position seldom has its castling rights right.
fn placement(board: &Board) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(board)
}

fn position_in(query: &str) -> Option<u64> {
    let first = query.split_whitespace().next().filter(|first| first.matches('/').count() == 7)?;
    Some(placement(&first.parse::<Fen>().ok()?.into_setup().board))
}

/// The first profile is the device's owner, who sees every game.
fn is_listed(entry: ListedGame, profile: &Profile, filter: &Filter) -> bool {
    let asks_for_all = filter.everyone == Some(true) || filter.state == Some(ReviewState::Sideless);
    profile.id.is_first() || asks_for_all || entry.color().is_some()
}

impl Library {
    pub fn new(store: Rc<Store>, collator: Rc<dyn Collator>) -> Library {
        Library { store, collator, placements: RefCell::default() }
    }

    pub async fn list(
        &self,
        profile: &ProfileId,
        filter: &Filter,
        language: Language,
        limit: usize,
    ) -> Listing {
        let profile = stored::read(&self.store, profile).await;
        let (library, words) = (LibraryView::read(&self.store).await, Words::new(language));
        let all: Vec<ListedGame> = library.entries(&profile).collect();
        let listed = Vec::from_iter(all.iter().copied().filter(|entry| is_listed(*entry, &profile, filter)));
        let mut found = self.find(&listed, filter, words).await;
        self.sort(&mut found, filter.order.unwrap_or_default(), words);
        let row = |&(entry, ply): &(ListedGame, Ply)| Row {
            summary: entry.summary.clone(),
            marks: entry.marks.cloned().unwrap_or_default(),
            side: entry.side,
            outline: entry.outline,
            ply,
        };
        let ended = |outcome| found.iter().filter(|(entry, _)| entry.outcome() == Some(outcome)).count();
        Listing {
            rows: found.iter().take(limit).map(row).collect(),
            found: found.len(),
            results: [Outcome::Win, Outcome::Draw, Outcome::Loss].map(ended),
            total: all.len(),
            others: all.len() - listed.len(),
            unfinished: listed.iter().filter(|entry| entry.summary.accuracy.is_none()).count(),
            without_side: all.iter().filter(|entry| entry.side.is_none()).count(),
            damaged: library.damaged(),
        }
    }

    /// All that fit, in their order.
    pub async fn ids(&self, profile: &ProfileId, filter: &Filter, language: Language) -> Vec<GameId> {
        let profile = stored::read(&self.store, profile).await;
        let (library, words) = (LibraryView::read(&self.store).await, Words::new(language));
        let listed =
            Vec::from_iter(library.entries(&profile).filter(|entry| is_listed(*entry, &profile, filter)));
        let mut found = self.find(&listed, filter, words).await;
        self.sort(&mut found, filter.order.unwrap_or_default(), words);
        found.into_iter().map(|(entry, _)| entry.summary.id.clone()).collect()
    }

    async fn find<'a>(
        &self,
        all: &[ListedGame<'a>],
        filter: &Filter,
        words: Words,
    ) -> Vec<(ListedGame<'a>, Ply)> {
        let (text, now) = (filter.q.as_deref().unwrap_or_default(), self.store.now());
        let passing = all.iter().copied().filter(|entry| entry.passes(filter, now));
        if let Some(wanted) = position_in(text) {
            let mut found = Vec::new();
            for entry in passing {
                found.extend(self.ply_of(entry, wanted).await.map(|ply| (entry, ply)));
            }
            return found;
        }
        let (query, names) = (Query::new(text), RefCell::new(BTreeMap::new()));
        let name = |opening: &Opening| {
            names.borrow_mut().entry(opening.name.clone()).or_insert_with(|| words.opening(opening)).clone()
        };
        let notes = if text.is_empty() { None } else { Some(self.store.snapshot(WORDS).await) };
        let matches = |entry: &ListedGame| {
            notes.as_ref().is_none_or(|notes| {
                let notes = notes.get(entry.summary.id.as_str()).map_or("", String::as_str);
                query.matches(&format!("{} {notes}", entry.summary.search_text(name)))
            })
        };
        passing.filter(matches).map(|entry| (entry, Ply::START)).collect()
    }

    async fn ply_of(&self, entry: ListedGame<'_>, wanted: u64) -> Option<Ply> {
        let key = &entry.summary.analysis;
        if !self.placements.borrow().contains_key(key) {
            let game = self.store.read().find(GAMES, &entry.summary.id).await?.game;
            let all = game.positions().iter().map(|position| placement(position.board())).collect();
            self.placements.borrow_mut().insert(key.clone(), all);
        }
        self.placements.borrow().get(key)?.iter().position(|own| *own == wanted).map(Ply)
    }

    /// Each of `keys` with the place of its text in the alphabet.
    fn ranks<'a>(
        &self,
        keys: impl Iterator<Item = &'a str>,
        words: Words,
        text: &dyn Fn(&str) -> String,
    ) -> BTreeMap<&'a str, usize> {
        let texts: BTreeMap<&str, String> =
            BTreeSet::from_iter(keys).into_iter().map(|key| (key, text(key))).collect();
        let sorted = self.collator.sorted(words.language().tag(), texts.values().cloned().collect());
        let places: BTreeMap<&str, usize> = sorted.iter().map(String::as_str).zip(0..).collect();
        texts.iter().filter_map(|(key, text)| Some((*key, *places.get(text.as_str())?))).collect()
    }

    /// Newest, most accurate or first in the alphabet first, and the unknown last.
    fn sort<'a>(&self, found: &mut [(ListedGame<'a>, Ply)], order: Order, words: Words) {
        let name = |entry: ListedGame<'a>| match order {
            Order::Player => entry.summary.heading.white.name.as_deref(),
            Order::Opening => entry.summary.opening.as_ref().map(|opening| opening.name.as_str()),
            _ => None,
        };
        let text =
            |name: &str| if order == Order::Opening { words.opening_name(name) } else { name.to_owned() };
        let ranks = self.ranks(found.iter().filter_map(|(entry, _)| name(*entry)), words, &text);
        let accuracy = |entry: ListedGame| {
            let both = entry.summary.accuracy.map(|both| ByColor { white: both.white, black: both.black })?;
            entry.color().map_or_else(|| both.into_iter().flatten().reduce(f64::max), |side| both[side])
        };
        let weight = |entry: ListedGame<'a>| match order {
            Order::Added => Some(entry.summary.added),
            Order::Date => entry.outline.played,
            Order::Accuracy => accuracy(entry).map(|own| (own * 1000.0) as u64),
            Order::Player | Order::Opening => Some(u64::MAX - *ranks.get(name(entry)?)? as u64),
        };
        found.sort_by_cached_key(|(entry, _)| {
            let date = entry.summary.heading.date.as_deref();
            Reverse((weight(*entry), entry.outline.played, date, entry.summary.added))
        });
    }

    pub async fn facets(&self, profile: &ProfileId, language: Language) -> Facets {
        let profile = stored::read(&self.store, profile).await;
        let (library, words) = (LibraryView::read(&self.store).await, Words::new(language));
        let all: Vec<ListedGame> = library.entries(&profile).collect();
        let in_order = |ranks: BTreeMap<&str, usize>| {
            let mut ranked = Vec::from_iter(ranks);
            ranked.sort_by_key(|(_, rank)| *rank);
            Vec::from_iter(ranked.into_iter().map(|(key, _)| key.to_owned()))
        };
        // The more games, the lower the rank.
        let mut players = BTreeMap::<&str, usize>::new();
        for heading in all.iter().map(|entry| &entry.summary.heading) {
            for name in [&heading.white.name, &heading.black.name].into_iter().flatten() {
                *players.entry(name).or_insert(usize::MAX) -= 1;
            }
        }
        let accounts: Vec<String> = all.iter().filter_map(|entry| entry.account()).collect();
        let families = all.iter().filter_map(|entry| entry.summary.opening_family());
        Facets {
            players: in_order(players).into_iter().take(PLAYERS_OFFERED).collect(),
            openings: in_order(self.ranks(families, words, &|name| words.opening_name(name))),
            collections: in_order(self.ranks(
                all.iter().filter_map(|entry| entry.collection()),
                words,
                &str::to_owned,
            )),
            accounts: in_order(self.ranks(accounts.iter().map(String::as_str), words, &str::to_owned)),
        }
    }
}
