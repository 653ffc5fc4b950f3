//! Today's practice: what is due, a few new cards, once more what was missed, and then an end.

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

/// What today's practice is made of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub topic: Option<Topic>,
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
    /// Never asked, and held back by the limit.
    pub waiting: usize,
    /// Answered today, and of those, solved at the first try.
    pub done: usize,
    pub solved: usize,
    /// From today until there is more to do.
    pub days_to_next: Option<u64>,
    /// In milliseconds since 1970.
    pub day_ends: u64,
    pub next: Option<Box<DueCard>>,
}

/// Caps the repeats, so that the backlog of a month away does not come in one session.
const MOST_REPEATS_A_DAY: usize = 40;
/// How many of the newest unseen cards are compared to choose the next. Each comparison loads a game.
const NEW_CARDS_COMPARED: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Repeat,
    /// The user asked for it, so the limit does not hold it back.
    Added,
    New,
    Again,
}

impl<'a> DeckCard<'a> {
    fn answers_on(&self, calendar: Calendar, day: u64) -> impl Iterator<Item = &'a Answered> {
        let answers = self.notes.into_iter().flat_map(|notes| &notes.answers);
        answers.filter(move |answer| calendar.day(answer.at) == day)
    }

    fn turn(&self, calendar: Calendar, today: u64) -> Option<Turn> {
        let Some(schedule) = self.schedule else {
            return Some(if self.added().is_some() { Turn::Added } else { Turn::New });
        };
        match Vec::from_iter(self.answers_on(calendar, today))[..] {
            [] => (calendar.day(schedule.due) <= today && calendar.day(schedule.last) != today)
                .then_some(Turn::Repeat),
            [only] => (only.recall != Recall::Solved).then_some(Turn::Again),
            _ => None,
        }
    }
}

impl Practice {
    /// The card on the table stays while it is due, and one with a hint comes back first.
    pub async fn deck(
        &self,
        profile: &ProfileId,
        session: Session,
        with_next: bool,
        on_table: Option<CardKey>,
    ) -> Deck {
        let profile = stored::read(&self.store, profile).await;
        let (stored, calendar) = (self.cards().await, Calendar { offset_minutes: session.offset_minutes });
        let (mut cards, today) = (stored.of(&profile), calendar.day(self.store.now()));
        cards.retain(|card| session.topic.as_ref().is_none_or(|topic| card.is_on(topic)));
        let firsts = match session.topic {
            Some(_) => {
                Vec::from_iter(cards.iter().filter_map(|card| card.answers_on(calendar, today).next()))
            }
            None => Vec::from_iter(
                stored
                    .tests(&profile, calendar)
                    .into_iter()
                    .filter(|answer| calendar.day(answer.at) == today),
            ),
        };
        let new_today = firsts.iter().filter(|answer| answer.was_new).count();
        cards.retain(|card| card.standing() == Standing::Active);

        let whose =
            |turn: Turn| Vec::from_iter(cards.iter().filter(|card| card.turn(calendar, today) == Some(turn)));
        let [mut repeats, added, new, mut again] =
            [Turn::Repeat, Turn::Added, Turn::New, Turn::Again].map(whose);
        repeats.sort_by_key(|card| card.schedule.map(|schedule| schedule.due));
        repeats.truncate(MOST_REPEATS_A_DAY.saturating_sub(firsts.len() - new_today));
        again.sort_by_key(|card| card.schedule.map(|schedule| schedule.last));
        let new_left = new.len().min(session.new_limit.saturating_sub(new_today));
        let next_day = |card: &DeckCard| card.schedule.map_or(0, |schedule| calendar.day(schedule.due));
        let mut deck = Deck {
            total: cards.len(),
            due: repeats.len() + added.len() + new_left + again.len(),
            new: added.len() + new_left,
            waiting: new.len() - new_left,
            done: firsts.len(),
            solved: firsts.iter().filter(|answer| answer.recall == Recall::Solved).count(),
            days_to_next: cards.iter().map(|card| next_day(card).saturating_sub(today).max(1)).min(),
            day_ends: calendar.start(today + 1),
            next: None,
        };
        if !with_next {
            return deck;
        }

        let (hints, new) = (self.store.snapshot(HINTS).await, if new_left > 0 { new } else { Vec::new() });
        let hints_of = |card: &DeckCard| hints.get(&card.key.to_string()).copied();
        let due = || repeats.iter().chain(&added).chain(&new).chain(&again).copied();
        let kept = due().find(|card| Some(&card.key) == on_table.as_ref());
        let hinted = || hints.iter().next().and_then(|_| due().find(|card| hints_of(card).is_some()));
        let next = match kept.or_else(hinted).or(repeats.first().or(added.first()).copied()) {
            Some(card) => Some(card),
            None => self.most_avoidable(&new).await.or(again.first().copied()),
        };
        if let Some(card) = next {
            let exercise = match card.added() {
                Some(puzzle) => Some(exercise::of_added(&self.store, puzzle).await),
                None => exercise::at(&self.store, &card.key.game, card.key.ply).await,
            };
            let asked = Asked { card: card.key.clone(), last_answered: card.schedule.map(|own| own.last) };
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
