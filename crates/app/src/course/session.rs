//! A session is worked out afresh from what has been done, so it goes on after a reload or in another tab.

use kibitz_human::situation::DEFAULT_RATING;
use kibitz_review::grading::phase::Phase;
use serde::{Deserialize, Serialize};
use shakmaty::{Color, uci::UciMove};

use super::{
    Course,
    agenda::{Agenda, Mix, Supply, Turn},
};
use crate::{
    endings::progress::{self, EndingRow},
    insights::{pages::PlanPage, topic::Topic},
    library::{card_key::CardKey, filter::Filter},
    practice::{
        due::{Draw, DueCard, Selection},
        log::Work,
        logbook::Logbook,
    },
    profiles::{profile::ProfileId, stored},
    puzzles::solving::{FreshPuzzle, PuzzlesPage},
    repertoire::{drill::AskedLine, schedule::LinesDue, whose::Whose},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub profile: ProfileId,
    pub selection: Selection,
    pub minutes: usize,
    pub has_only_puzzles: bool,
    /// On Lichess's scale. It stands in where no game gives the profile's.
    pub rating: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Line(AskedLine),
    Card(Box<DueCard>),
    Puzzle(Box<FreshPuzzle>),
    Ending(EndingRow),
}

/// Names an item as it was asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemKey {
    /// With the ply that it begins at.
    Line(Whose, Vec<UciMove>, usize),
    /// With when it had last been answered.
    Card(CardKey, Option<u64>),
    Puzzle(u64),
    Ending(String, usize),
}

impl Item {
    pub fn key(&self) -> ItemKey {
        match self {
            Item::Line(own) => ItemKey::Line(own.whose.clone(), own.line(), own.first),
            Item::Card(own) => ItemKey::Card(own.asked.card.clone(), own.asked.last_answered),
            Item::Puzzle(own) => ItemKey::Puzzle(own.ticket.id),
            Item::Ending(own) => ItemKey::Ending(own.key.clone(), own.plays),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SessionPage {
    pub agenda: Agenda,
    /// `None` once the session is over.
    pub next: Option<Item>,
    /// Cards that are due or new, and did not fit.
    pub cards_waiting: usize,
    /// In milliseconds since 1970.
    pub day_ends: u64,
}

impl Course {
    async fn plan(&self, profile: &ProfileId, rating: Option<u16>) -> (PlanPage, u16) {
        let page = self.insights.plan(profile, &Filter::default(), rating).await;
        let rating = page.plan.rating.unwrap_or(DEFAULT_RATING);
        (page, rating)
    }

    pub(super) async fn logbook(&self, profile: &ProfileId) -> Logbook {
        Logbook::of(&self.store, &stored::read(&self.store, profile).await.id).await
    }

    pub(super) async fn puzzles_page(&self, profile: &ProfileId, rating: Option<u16>) -> PuzzlesPage {
        self.puzzles.page(&self.logbook(profile).await, self.plan(profile, rating).await.1).await
    }

    /// A session on one topic has lines only if that is the opening.
    async fn lines(&self, Session { profile, selection, rating, .. }: &Session) -> LinesDue {
        if selection.topic.as_ref().is_some_and(|topic| *topic != Topic::Phase(Phase::Opening)) {
            return LinesDue::default();
        }
        let both = [Color::White, Color::Black].map(|side| Whose {
            profile: profile.clone(),
            side,
            rating: *rating,
        });
        self.repertoires.due(&both, selection.calendar(), false).await
    }

    /// What is `on_table` stays the next until it has been answered.
    pub(super) async fn session(&self, session: &Session, on_table: Option<ItemKey>) -> SessionPage {
        let Session { profile, selection, .. } = session;
        let (log, deck) =
            (self.logbook(profile).await, self.practice.deck(profile, selection, Draw::Nothing).await);
        let since = selection.since(self.store.now());
        let recent = Vec::from_iter(log.entries().into_iter().filter(|entry| entry.at >= since));
        let count = |is_it: fn(&Work) -> bool| recent.iter().filter(|entry| is_it(&entry.work)).count();
        let done = Mix {
            lines: count(|work| matches!(work, Work::Line(_))),
            cards: deck.done,
            puzzles: count(|work| matches!(work, Work::Puzzle(_))),
            endings: count(|work| matches!(work, Work::Ending(_))),
        };
        let has_ending = selection
            .topic
            .as_ref()
            .map_or(selection.round.is_none(), |topic| *topic == Topic::Phase(Phase::Endgame));
        let supply = match session.has_only_puzzles {
            true => Supply::default(),
            false => Supply { lines: self.lines(session).await.left, ..Supply::of(&deck, has_ending) },
        };
        let agenda = Agenda::new(session.minutes, done, supply);
        let kept = match &on_table {
            Some(key) => {
                self.item(session, &log, key.turn(), Some(key)).await.filter(|item| item.key() == *key)
            }
            None => None,
        };
        let next = match (kept, agenda.turn()) {
            (Some(item), _) => Some(item),
            (None, Some(_)) if deck.added > 0 && !session.has_only_puzzles => {
                self.item(session, &log, Turn::Card, None).await
            }
            (None, Some(turn)) => self.item(session, &log, turn, None).await,
            (None, None) => None,
        };
        SessionPage {
            agenda,
            next,
            cards_waiting: (deck.due - deck.again).saturating_sub(agenda.left.cards) + deck.waiting,
            day_ends: deck.day_ends,
        }
    }

    async fn item(
        &self,
        session: &Session,
        log: &Logbook,
        turn: Turn,
        kept: Option<&ItemKey>,
    ) -> Option<Item> {
        let Session { profile, selection, .. } = session;
        let draw = match (turn, kept) {
            (_, Some(ItemKey::Card(card, _))) => Draw::Keep(card.clone()),
            (_, Some(ItemKey::Ending(key, _))) => return Some(Item::Ending(progress::row(log, key))),
            (_, Some(ItemKey::Line(whose, line, first))) => {
                let schedule = self.repertoires.schedule(whose, selection.calendar()).await?;
                return schedule.asked(line, *first).filter(|_| whose.profile == *profile).map(Item::Line);
            }
            (Turn::Line, _) => return self.lines(session).await.next.map(Item::Line),
            (Turn::Card, _) => Draw::Next,
            (Turn::Again, _) => Draw::Again,
            (Turn::Puzzle, _) => {
                let (page, rating) = self.plan(profile, session.rating).await;
                // One place in the round goes to a puzzle on anything, as in a game.
                let topics = if session.has_only_puzzles { Vec::new() } else { page.topics() };
                let asked = log.entries().iter().filter(|own| matches!(own.work, Work::Puzzle(_))).count();
                let planned = topics.get(asked % (topics.len() + 1)).cloned();
                let id = kept.and_then(|key| if let ItemKey::Puzzle(id) = key { Some(*id) } else { None });
                return self
                    .puzzles
                    .next(log, selection.topic.clone().or(planned), rating, id)
                    .await
                    .map(Box::new)
                    .map(Item::Puzzle);
            }
            (Turn::Ending, _) => {
                let (page, rating) = self.plan(profile, session.rating).await;
                let spoilt = Vec::from_iter(page.endings.iter().map(|(key, _)| key.as_str()));
                return progress::next(log, rating, &spoilt, self.store.now()).map(Item::Ending);
            }
        };
        self.practice.deck(profile, selection, draw).await.next.map(Item::Card)
    }
}

impl ItemKey {
    fn turn(&self) -> Turn {
        match self {
            ItemKey::Line(..) => Turn::Line,
            ItemKey::Card(..) => Turn::Card,
            ItemKey::Puzzle(_) => Turn::Puzzle,
            ItemKey::Ending(..) => Turn::Ending,
        }
    }
}
