//! The cards to ask today: those that are due, a few new ones, and once more those that were missed.

use kibitz_human::{scene::Scene, situation::DEFAULT_RATING};
use kibitz_pgn::tree::Tree;
use serde::{Deserialize, Serialize};
use shakmaty::ByColor;

use super::{
    Practice,
    answers::Asked,
    calendar::Calendar,
    deck::DeckCard,
    exercise::{self, Exercise},
    records::HINTS,
};
use crate::{
    insights::topic::Topic,
    library::{card_key::CardKey, outline::Outline, records::GAMES},
    practice::{
        card::Recall,
        notes::{Answered, Standing},
    },
    profiles::{profile::ProfileId, stored},
    sites::rating::Scale,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DueCard {
    pub exercise: Exercise,
    pub asked: Asked,
    /// Those already given.
    pub hints: usize,
    /// Its game is in the library.
    pub has_game: bool,
}

/// Which cards are wanted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub topic: Option<Topic>,
    /// When the user began a further round, in milliseconds since 1970. Without one, the whole day counts.
    pub round: Option<u64>,
    pub new_limit: usize,
    /// How far the user's clock is ahead of UTC.
    pub offset_minutes: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub total: usize,
    /// Left in today's session, and of those, never asked.
    pub due: usize,
    pub new: usize,
    /// Of those left, the ones that the user added, and the ones that were missed today.
    pub added: usize,
    pub again: usize,
    /// Never asked, and held back by the limit or because their game was walked today.
    pub waiting: usize,
    /// First answered today, or in the round, and of those, solved at the first try.
    pub done: usize,
    pub solved: usize,
    /// In milliseconds since 1970.
    pub day_ends: u64,
    pub next: Option<Box<DueCard>>,
}

/// How many of the newest unseen cards are compared to choose the next. Each comparison loads a game.
const NEW_CARDS_COMPARED: usize = 30;
/// One card in so many is new even while repeats wait, or a short session would ask the same few for ever.
const NEW_EVERY: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Repeat,
    /// The user asked for it, so the limit does not hold it back.
    Added,
    New,
    /// It is new, and the user has seen its answer today.
    Walked,
    Again,
}

/// Which card to load with the counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Draw {
    Nothing,
    Next,
    /// One that was missed today.
    Again,
    /// This one, while it is due.
    Keep(CardKey),
}

impl Selection {
    pub fn calendar(&self) -> Calendar {
        Calendar { offset_minutes: self.offset_minutes }
    }

    /// From when on what is done counts.
    pub fn since(&self, now: u64) -> u64 {
        self.calendar().start(self.calendar().day(now)).max(self.round.unwrap_or(0).min(now))
    }
}

impl<'a> DeckCard<'a> {
    fn answers_on(&self, calendar: Calendar, day: u64) -> Vec<&'a Answered> {
        self.answers().into_iter().filter(|answer| calendar.day(answer.at) == day).collect()
    }

    fn turn(&self, calendar: Calendar, today: u64) -> Option<Turn> {
        let is_walked = self.walked.is_some_and(|at| calendar.day(at) == today);
        let schedule = match self.schedule {
            _ if self.is_wanted() => return Some(Turn::Added),
            Some(schedule) => schedule,
            None => return Some(if is_walked { Turn::Walked } else { Turn::New }),
        };
        let is_due = calendar.day(schedule.due) <= today || self.has_relapsed();
        match self.answers_on(calendar, today)[..] {
            [] => (is_due && !is_walked && calendar.day(schedule.last) != today).then_some(Turn::Repeat),
            [only] => (only.recall != Recall::Solved).then_some(Turn::Again),
            _ => None,
        }
    }
}

impl Practice {
    /// A card with a hint comes back first.
    pub async fn deck(&self, profile: &ProfileId, selection: &Selection, draw: Draw) -> Deck {
        let profile = stored::read(&self.store, profile).await;
        let (stored, calendar, now) = (self.cards().await, selection.calendar(), self.store.now());
        let (mut cards, today) = (stored.of(&profile), calendar.day(now));
        cards.retain(|card| selection.topic.as_ref().is_none_or(|topic| card.is_on(topic)));
        let mut firsts = match selection.topic {
            Some(_) => {
                cards.iter().filter_map(|card| card.answers_on(calendar, today).first().copied()).collect()
            }
            None => stored.tests(&profile, calendar),
        };
        firsts.retain(|answer| answer.at >= selection.since(now));
        let new_so_far = firsts.iter().filter(|answer| answer.was_new).count();
        cards.retain(|card| card.standing() == Standing::Active);

        let turns = Vec::from_iter(cards.iter().map(|card| (card, card.turn(calendar, today))));
        let whose =
            |turn: Turn| Vec::from_iter(turns.iter().filter(|own| own.1 == Some(turn)).map(|own| own.0));
        let [mut repeats, added, new, walked, mut again] =
            [Turn::Repeat, Turn::Added, Turn::New, Turn::Walked, Turn::Again].map(whose);
        repeats.sort_by_key(|card| card.schedule.map(|schedule| schedule.due));
        again.sort_by_key(|card| card.schedule.map(|schedule| schedule.last));
        let new_left = new.len().min(selection.new_limit.saturating_sub(new_so_far));
        let mut deck = Deck {
            total: cards.len(),
            due: repeats.len() + added.len() + new_left + again.len(),
            new: added.len() + new_left,
            added: added.len(),
            again: again.len(),
            waiting: new.len() - new_left + walked.len(),
            done: firsts.len(),
            solved: firsts.iter().filter(|answer| answer.recall == Recall::Solved).count(),
            day_ends: calendar.start(today + 1),
            next: None,
        };
        if draw == Draw::Nothing {
            return deck;
        }

        let (hints, new) = (self.store.snapshot(HINTS).await, if new_left > 0 { new } else { Vec::new() });
        let hints_of = |card: &DeckCard| hints.get(&card.key.to_string()).copied();
        let due = || repeats.iter().chain(&added).chain(&new).chain(&again).copied();
        let kept = match &draw {
            Draw::Keep(key) => due().find(|card| card.key == *key || card.twins().contains(key)),
            Draw::Again => again.first().copied(),
            Draw::Next | Draw::Nothing => None,
        };
        let hinted = || hints.iter().next().and_then(|_| due().find(|card| hints_of(card).is_some()));
        let is_time_for_new = !new.is_empty() && firsts.len() % NEW_EVERY == 1;
        let repeat = repeats.first().filter(|_| !is_time_for_new);
        let next = match kept.or_else(hinted).or(added.first().or(repeat).copied()) {
            Some(card) => Some(card),
            None => self.most_avoidable(&new).await.or(again.first().copied()),
        };
        if let Some(card) = next {
            let exercise = match card.added {
                Some(puzzle) => Some(exercise::of_added(&self.store, puzzle).await),
                None => exercise::at(&self.store, &card.key.game, card.key.ply).await,
            };
            let asked = Asked {
                card: card.key.clone(),
                last_answered: card.schedule.map(|own| own.last),
                twins: card.twins(),
            };
            deck.next = exercise.map(|exercise| {
                let (hints, has_game) =
                    (hints_of(card).unwrap_or(0), stored.reviewed.library.has(&card.key.game));
                Box::new(DueCard { exercise, asked, hints, has_game })
            });
        }
        deck
    }

    /// The mistake that a slightly stronger player is likeliest to avoid, or the first card if the model is
    /// not loaded yet.
    async fn most_avoidable<'a, 'b>(&self, cards: &[&'a DeckCard<'b>]) -> Option<&'a DeckCard<'b>> {
        let model = if cards.len() > 1 { self.human.at_hand() } else { None };
        let mut leader: Option<(f32, &DeckCard)> = None;
        for card in cards.iter().take(NEW_CARDS_COMPARED) {
            let weigh = async || {
                let (model, (_, mistake)) = (model?, card.mistake?);
                let game = self.store.read().find(GAMES, &card.key.game).await?.game;
                let (tree, Outline { scale, speed, .. }) = (Tree::of_game(&game), Outline::of(&game));
                let ratings = ByColor::new_with(|color| {
                    let given = game.tags.rating(color);
                    given.map_or(DEFAULT_RATING, |rating| scale.convert(rating, Scale::Lichess, speed))
                });
                let scene = Scene::in_tree(&tree, tree.game_node(mistake.ply), ratings);
                model.avoidability(&scene, game.moves().nth(mistake.ply.index())?, mistake.answer()?).ok()
            };
            let weight = weigh().await.unwrap_or(0.0);
            leader = leader.filter(|(most, _)| *most >= weight).or(Some((weight, card)));
        }
        leader.map(|(_, card)| card)
    }
}
