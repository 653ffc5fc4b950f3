//! A profile's cards: its mistakes, and the positions that it added.
//!
//! A card is a position. What is stored of it stays with each game that has it, and is read here as one.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use kibitz_chess::timeline::position_key;
use shakmaty::Color;

use super::{
    Practice,
    calendar::Calendar,
    records::{CARDS, NOTES, WALKED},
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
    profiles::profile::Profile,
    store::mirror::Snapshot,
};

pub(super) struct Cards {
    pub reviewed: ReviewedLibrary,
    schedules: Snapshot<Card>,
    notes: Snapshot<CardNotes>,
    walked: Snapshot<u64>,
    /// The games that are in the bin.
    binned: BTreeSet<String>,
}

/// A position as one game has it, or as the user added it.
struct Occurrence<'a> {
    key: CardKey,
    mistake: Option<(OwnGame<'a>, &'a Mistake)>,
    schedule: Option<&'a Card>,
    notes: Option<&'a CardNotes>,
}

impl<'a> Occurrence<'a> {
    fn added(&self) -> Option<&'a Puzzle> {
        self.notes?.puzzle.as_deref()
    }

    fn position(&self) -> Option<u64> {
        self.mistake
            .map(|(_, mistake)| mistake.position)
            .or_else(|| Some(position_key(&self.added()?.position())))
    }
}

pub(super) struct DeckCard<'a> {
    /// Of the occurrence that was answered last, or else of the newest.
    pub key: CardKey,
    pub mistake: Option<(OwnGame<'a>, &'a Mistake)>,
    /// `None` until it has been asked.
    pub schedule: Option<&'a Card>,
    /// Of the position that the user added, under that key.
    pub added: Option<&'a Puzzle>,
    /// When the user last went through one of its games.
    pub walked: Option<u64>,
    occurrences: Vec<Occurrence<'a>>,
}

impl<'a> DeckCard<'a> {
    fn notes(&self) -> impl Iterator<Item = &'a CardNotes> {
        self.occurrences.iter().filter_map(|own| own.notes)
    }

    pub fn twins(&self) -> Vec<CardKey> {
        self.occurrences.iter().map(|own| own.key.clone()).filter(|key| *key != self.key).collect()
    }

    /// The oldest first.
    pub fn answers(&self) -> BTreeSet<&'a Answered> {
        self.notes().flat_map(|notes| &notes.answers).collect()
    }

    /// When the user last chose its standing, or added it.
    pub fn chosen(&self) -> Option<u64> {
        self.notes().map(|notes| notes.chosen).max()
    }

    pub fn standing(&self) -> Standing {
        self.notes().max_by_key(|notes| notes.chosen).map(|notes| notes.standing).unwrap_or_default()
    }

    /// Whether the user has added it since it was last answered.
    pub fn is_wanted(&self) -> bool {
        self.notes()
            .any(|notes| notes.puzzle.is_some() && Some(notes.chosen) > self.schedule.map(|own| own.last))
    }

    /// Whether the mistake was made again, in a game that was played after the card was last answered.
    pub fn has_relapsed(&self) -> bool {
        let unasked = self.occurrences.iter().filter(|own| own.schedule.is_none());
        let played = unasked.filter_map(|own| own.mistake?.0.outline().played).max();
        self.schedule.zip(played).is_some_and(|(schedule, played)| played > schedule.last)
    }

    pub fn is_on(&self, topic: &Topic) -> bool {
        self.occurrences
            .iter()
            .filter_map(|own| own.mistake)
            .any(|(game, mistake)| topic.covers(game, mistake))
    }
}

impl Practice {
    pub(super) async fn cards(&self) -> Cards {
        let (reviewed, store) = (self.insights.reviewed().await, &self.store);
        let bin = store.snapshot(BIN).await;
        let binned = bin.iter().map(|(id, _)| id.to_owned()).collect();
        Cards {
            reviewed,
            schedules: store.snapshot(CARDS).await,
            notes: store.snapshot(NOTES).await,
            walked: store.snapshot(WALKED).await,
            binned,
        }
    }
}

impl Cards {
    /// The profile's first answer to each card on each day, whatever has become of the card or its game.
    pub fn tests(&self, profile: &Profile, calendar: Calendar) -> Vec<&Answered> {
        // A merged copy, and a position that came up twice, leave the same answers under two games.
        let mut tests = BTreeSet::new();
        for (key, notes) in self.notes.iter() {
            if !key.parse::<CardKey>().is_ok_and(|key| key.profile == profile.id) {
                continue;
            }
            let days = notes.answers.chunk_by(|one, next| calendar.day(one.at) == calendar.day(next.at));
            tests.extend(days.filter_map(<[_]>::first));
        }
        tests.into_iter().collect()
    }

    /// The profile's cards, from the newest game first.
    pub fn of<'a>(&'a self, profile: &'a Profile) -> Vec<DeckCard<'a>> {
        let (mut places, mut groups) = (BTreeMap::new(), Vec::<Vec<Occurrence>>::new());
        for own in self.occurrences(profile) {
            let place = *places.entry(own.position()).or_insert(groups.len());
            match groups.get_mut(place) {
                Some(group) => group.push(own),
                None => groups.push(vec![own]),
            }
        }
        let card = |occurrences: Vec<Occurrence<'a>>| {
            let lead =
                occurrences.iter().min_by_key(|own| Reverse(own.schedule.map(|schedule| schedule.last)))?;
            let walked =
                occurrences.iter().filter_map(|own| self.walked.get(own.key.game.as_str())).max().copied();
            Some(DeckCard {
                key: lead.key.clone(),
                mistake: lead.mistake,
                schedule: lead.schedule,
                added: lead.added(),
                walked,
                occurrences,
            })
        };
        groups.into_iter().filter_map(card).collect()
    }

    /// While the first profile has no player name, it gets
    /// both sides' mistakes in each game whose side the user has not set.
    fn occurrences<'a>(&'a self, profile: &'a Profile) -> Vec<Occurrence<'a>> {
        let mut games = Vec::new();
        for entry in self.reviewed.library.entries(profile) {
            let is_anyones = entry.side.is_none() && profile.names.is_empty() && profile.id.is_first();
            let sides = Color::ALL.into_iter().filter(|side| is_anyones || entry.color() == Some(*side));
            games.extend(sides.filter_map(|side| self.reviewed.game(entry, side)));
        }
        games.sort_by_key(|game| Reverse((game.time(), game.summary.added)));
        let card = |key: CardKey, mistake| {
            let text = key.to_string();
            Occurrence { key, mistake, schedule: self.schedules.get(&text), notes: self.notes.get(&text) }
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
