//! What practice has taught.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use shakmaty::{EnPassantMode, fen::Fen};

use super::{Practice, calendar::Calendar, deck::DeckCard, due::Selection, log::Logged, logbook::Logbook};
use crate::{
    insights::figure::Sample,
    library::card_key::CardKey,
    practice::{
        card::Recall,
        notes::{Answered, Standing},
    },
    profiles::{profile::ProfileId, stored},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mastery {
    New,
    Learning,
    /// Solved at the first try on each of the last two days that it was asked.
    Learnt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardRow {
    pub card: CardKey,
    /// `None` for a position that the user added.
    pub mistake: Option<Sample>,
    pub theme: Option<String>,
    pub fen: Option<String>,
    pub standing: Standing,
    pub mastery: Mastery,
    /// How its first answer of today, or of the round, went.
    pub today: Option<Recall>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// The positions answered and solved at the first try on each of the last days, today first.
    pub days: Vec<(usize, usize)>,
    /// Days of practice in a row, up to today or yesterday.
    pub streak: usize,
    /// Each theme's cards by [`Mastery`], the fullest first.
    pub themes: Vec<(Option<String>, [usize; 3])>,
    /// Those that the user has met, added or put aside, the latest first.
    pub cards: Vec<CardRow>,
    /// All else that was done, the latest first, and how many of those are of today, or of the round.
    pub log: Vec<Logged>,
    pub logged_today: usize,
    pub has_more: bool,
}

const DAYS_SHOWN: usize = 14;

impl<'a> DeckCard<'a> {
    /// The first answer of each day, which is the one that tests the memory.
    fn tests(&self, calendar: Calendar) -> Vec<&'a Answered> {
        let mut answers = Vec::from_iter(self.answers());
        answers.dedup_by_key(|answer| calendar.day(answer.at));
        answers
    }

    fn mastery(&self, calendar: Calendar) -> Mastery {
        match self.tests(calendar)[..] {
            [.., one, other] if one.recall == Recall::Solved && other.recall == Recall::Solved => {
                Mastery::Learnt
            }
            _ if self.schedule.is_some() => Mastery::Learning,
            _ => Mastery::New,
        }
    }

    fn theme(&self) -> Option<&'a str> {
        self.mistake?.1.theme()
    }

    fn touched(&self) -> Option<u64> {
        self.schedule.map(|schedule| schedule.last).max(self.chosen())
    }
}

impl Practice {
    pub async fn history(&self, profile: &ProfileId, selection: &Selection, limit: usize) -> History {
        let profile = stored::read(&self.store, profile).await;
        let (stored, calendar) = (self.cards().await, selection.calendar());
        let (logbook, since) =
            (Logbook::of(&self.store, &profile.id).await, selection.since(self.store.now()));
        let log = logbook.entries();
        let (mut cards, today) = (stored.of(&profile), calendar.day(self.store.now()));
        let (mut days, mut themes) =
            (BTreeMap::<u64, (usize, usize)>::new(), BTreeMap::<_, [usize; 3]>::new());
        let tests =
            stored.tests(&profile, calendar).into_iter().map(|answer| (answer.at, Some(answer.recall)));
        for (at, recall) in tests.chain(log.iter().map(|entry| (entry.at, entry.recall))) {
            let (answered, solved) = days.entry(calendar.day(at)).or_default();
            (*answered, *solved) = (*answered + 1, *solved + usize::from(recall == Some(Recall::Solved)));
        }
        for card in &cards {
            if card.standing() != Standing::Dropped {
                themes.entry(card.theme()).or_default()[card.mastery(calendar) as usize] += 1;
            }
        }
        let mut themes =
            Vec::from_iter(themes.into_iter().map(|(theme, counts)| (theme.map(str::to_owned), counts)));
        themes.sort_by_key(|(_, counts)| Reverse(counts.iter().sum::<usize>()));
        cards.retain(|card| card.touched().is_some());
        cards.sort_by_key(|card| Reverse(card.touched()));
        let row = |card: &DeckCard| CardRow {
            card: card.key.clone(),
            mistake: card.mistake.map(|(game, mistake)| game.mistake_sample(mistake)),
            theme: card.theme().map(str::to_owned),
            fen: card
                .added
                .map(|puzzle| Fen::from_position(&puzzle.position(), EnPassantMode::Legal).to_string()),
            standing: card.standing(),
            mastery: card.mastery(calendar),
            today: card.answers().into_iter().find(|answer| answer.at >= since).map(|answer| answer.recall),
        };
        let last = if days.contains_key(&today) { today } else { today.saturating_sub(1) };
        History {
            days: (0..=today)
                .rev()
                .take(DAYS_SHOWN)
                .map(|day| days.get(&day).copied().unwrap_or_default())
                .collect(),
            streak: (0..=last).rev().take_while(|day| days.contains_key(day)).count(),
            themes,
            cards: cards.iter().take(limit).map(row).collect(),
            log: log.iter().rev().take(limit).copied().cloned().collect(),
            logged_today: log.iter().filter(|entry| entry.at >= since).count(),
            has_more: cards.len().max(log.len()) > limit,
        }
    }
}
