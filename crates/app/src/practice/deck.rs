//! A profile's cards: its mistakes, and the positions that it added.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use shakmaty::Color;

use super::{
    Practice,
    calendar::Calendar,
    records::{CARDS, NOTES},
};
use crate::{
    insights::{
        digest::{Mistake, OwnGame},
        reviewed::ReviewedLibrary,
        topic::Topic,
    },
    library::{card_key::CardKey, records::BIN},
    practice::{
        card::Card,
        notes::{Answered, CardNotes, Standing},
        puzzle::Puzzle,
    },
    profiles::{
        profile::{Profile, ProfileId},
        stored,
    },
    store::mirror::Snapshot,
};

pub(super) struct Cards {
    pub reviewed: ReviewedLibrary,
    schedules: Snapshot<Card>,
    notes: Snapshot<CardNotes>,
    /// The games that are in the bin.
    binned: BTreeSet<String>,
}

pub(super) struct DeckCard<'a> {
    pub key: CardKey,
    pub mistake: Option<(OwnGame<'a>, &'a Mistake)>,
    /// `None` until it has been asked.
    pub schedule: Option<&'a Card>,
    pub notes: Option<&'a CardNotes>,
}

impl<'a> DeckCard<'a> {
    pub fn added(&self) -> Option<&'a Puzzle> {
        self.notes?.puzzle.as_deref()
    }

    pub fn standing(&self) -> Standing {
        self.notes.map(|notes| notes.standing).unwrap_or_default()
    }

    pub fn is_on(&self, topic: &Topic) -> bool {
        self.mistake.is_some_and(|(game, mistake)| topic.covers(game, mistake))
    }
}

impl Practice {
    /// The topics with their numbers of cards: [`Topic::FIXED`], then themes and then openings, each by most
    /// cards first.
    pub async fn topics(&self, profile: &ProfileId) -> Vec<(Topic, usize)> {
        let profile = &stored::read(&self.store, profile).await;
        let (stored, mut counts) = (self.cards().await, BTreeMap::<Topic, usize>::new());
        for card in stored.of(profile).iter().filter(|card| card.standing() == Standing::Active) {
            let Some((game, mistake)) = card.mistake else { continue };
            let theme = mistake.theme().map(|key| Topic::Theme(key.to_owned()));
            let opening = game.summary.opening_family().map(|family| Topic::Opening(family.to_owned()));
            for topic in
                Topic::FIXED.into_iter().chain(theme).chain(opening).filter(|topic| card.is_on(topic))
            {
                *counts.entry(topic).or_default() += 1;
            }
        }
        let mut topics = Vec::from_iter(counts);
        topics.sort_by_key(|(topic, cards)| match topic {
            Topic::Theme(_) => Some((false, Reverse(*cards))),
            Topic::Opening(_) => Some((true, Reverse(*cards))),
            _ => None,
        });
        topics
    }

    pub(super) async fn cards(&self) -> Cards {
        let (reviewed, store) = (self.insights.reviewed().await, &self.store);
        let bin = store.snapshot(BIN).await;
        let binned = bin.iter().map(|(id, _)| id.to_owned()).collect();
        Cards { reviewed, schedules: store.snapshot(CARDS).await, notes: store.snapshot(NOTES).await, binned }
    }
}

impl Cards {
    /// The profile's first answer to each card on each day, whatever has become of the card or its game.
    pub fn tests(&self, profile: &Profile, calendar: Calendar) -> Vec<&Answered> {
        // A merged copy leaves the same answers under two games.
        let mut tests = BTreeSet::new();
        for (key, notes) in self.notes.iter() {
            let Some(key) = key.parse::<CardKey>().ok().filter(|key| key.profile == profile.id) else {
                continue;
            };
            let days = notes.answers.chunk_by(|one, next| calendar.day(one.at) == calendar.day(next.at));
            tests.extend(days.filter_map(<[_]>::first).map(|answer| (answer, key.ply)));
        }
        tests.into_iter().map(|(answer, _)| answer).collect()
    }

    /// The profile's cards, from the newest game first. While the first profile has no player name, it gets
    /// both sides' mistakes in each game whose side the user has not set.
    pub fn of<'a>(&'a self, profile: &'a Profile) -> Vec<DeckCard<'a>> {
        let mut games = Vec::new();
        for entry in self.reviewed.library.entries(profile) {
            let is_anyones = entry.side.is_none() && profile.names.is_empty() && profile.id.is_first();
            let sides = Color::ALL.into_iter().filter(|side| is_anyones || entry.color() == Some(*side));
            games.extend(sides.filter_map(|side| self.reviewed.game(entry, side)));
        }
        games.sort_by_key(|game| Reverse((game.time(), game.summary.added)));
        let card = |key: CardKey, mistake| {
            let text = key.to_string();
            DeckCard { key, mistake, schedule: self.schedules.get(&text), notes: self.notes.get(&text) }
        };
        let mut cards = Vec::new();
        for game in games {
            for mistake in game.mistakes().iter().filter(|mistake| mistake.answer().is_some()) {
                let key =
                    CardKey { game: game.summary.id.clone(), ply: mistake.ply, profile: profile.id.clone() };
                cards.push(card(key, Some((game, mistake))));
            }
        }
        let taken: BTreeSet<CardKey> =
            cards.iter().filter(|card| card.added().is_some()).map(|card| card.key.clone()).collect();
        let added = self
            .notes
            .iter()
            .filter(|(_, notes)| notes.puzzle.is_some())
            .flat_map(|(key, _)| key.parse::<CardKey>());
        let is_shown = |key: &CardKey| {
            key.profile == profile.id && !taken.contains(key) && !self.binned.contains(key.game.as_str())
        };
        cards.extend(added.filter(is_shown).map(|key| card(key, None)));
        cards
    }
}
