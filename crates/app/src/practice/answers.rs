//! What the user does to a deck.

use std::rc::Rc;

use kibitz_chess::{
    game::{Game, start::Start, tags::Tags},
    ply::Ply,
};
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use super::{
    calendar::Calendar,
    records::{CARDS, HINTS, NOTES, WALKED},
};
use crate::{
    library::{
        card_key::CardKey,
        records::{BIN, GAMES, SUMMARIES},
    },
    practice::{
        card::{Card, Recall},
        notes::Standing,
        puzzle::Puzzle,
    },
    profiles::{profile::ProfileId, stored},
    store::{Store, refused::Refused, transaction::Transaction},
};

/// Names a card and when it was last answered, so that an answer to an outdated view of it can be refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub card: CardKey,
    pub last_answered: Option<u64>,
    /// The same position in other games. Each keeps the answer too, so that deleting a game loses no schedule.
    pub twins: Vec<CardKey>,
}

/// Whether its game is in the library, or it needs none.
async fn exists(transaction: &mut Transaction, key: &CardKey) -> Result<(), Refused> {
    let is_added = transaction.find(NOTES, key).await.is_some_and(|notes| notes.puzzle.is_some());
    let is_live = transaction.find(SUMMARIES, &key.game).await.is_some();
    (is_live || is_added && transaction.find(BIN, &key.game).await.is_none())
        .then_some(())
        .ok_or(Refused::Gone)
}

/// The card's state, if it is still as the user saw it.
async fn as_asked(transaction: &mut Transaction, asked: &Asked) -> Result<Option<Card>, Refused> {
    exists(transaction, &asked.card).await?;
    let card = transaction.find(CARDS, &asked.card).await;
    (card.map(|card| card.last) == asked.last_answered).then_some(card).ok_or(Refused::Gone)
}

pub(crate) async fn note_hints(store: &Rc<Store>, asked: &Asked, hints: usize) -> Result<(), Refused> {
    let note = async |transaction: &mut Transaction| {
        as_asked(transaction, asked).await?;
        let given = transaction.find(HINTS, &asked.card).await.unwrap_or(0);
        transaction.put(HINTS, &asked.card, &hints.max(given));
        Ok(())
    };
    store.amend(note).await
}

pub(crate) async fn answer(
    store: &Rc<Store>,
    asked: Asked,
    recall: Recall,
    calendar: Calendar,
) -> Result<(), Refused> {
    let answer = async |transaction: &mut Transaction| {
        let (before, now) = (as_asked(transaction, &asked).await?, store.now());
        // The hint may have been given before a reload, or in another tab.
        let was_hinted = transaction.find(HINTS, &asked.card).await.is_some();
        let recall = if was_hinted { recall.min(Recall::Hinted) } else { recall };
        for key in [&asked.card].into_iter().chain(&asked.twins) {
            if exists(transaction, key).await.is_ok() {
                let mut notes = transaction.find(NOTES, key).await.unwrap_or_default();
                notes.record(now, recall, before.is_none());
                transaction.put(NOTES, key, &notes);
                transaction.put(CARDS, key, &Card::answered(before, recall, now, calendar));
                transaction.delete(HINTS, key);
            }
        }
        Ok(())
    };
    store.amend(answer).await
}

pub(crate) async fn note_walk(store: &Rc<Store>, id: &GameId) {
    let note = async |transaction: &mut Transaction| {
        if transaction.find(SUMMARIES, id).await.is_some() {
            transaction.put(WALKED, id, &store.now());
        }
    };
    store.amend(note).await;
}

pub(crate) async fn set_standing(
    store: &Rc<Store>,
    key: &CardKey,
    standing: Standing,
) -> Result<(), Refused> {
    let set = async |transaction: &mut Transaction| {
        exists(transaction, key).await?;
        let mut notes = transaction.find(NOTES, key).await.unwrap_or_default();
        (notes.standing, notes.chosen) = (standing, store.now());
        transaction.put(NOTES, key, &notes);
        Ok(())
    };
    store.amend(set).await
}

/// Names a position that belongs to no game.
pub(crate) fn position_id(start: Start) -> GameId {
    GameId::of(&Game::new(Tags::default(), start))
}

async fn is_in_game(transaction: &mut Transaction, puzzle: &Puzzle) -> bool {
    let Some(record) = transaction.find(GAMES, &puzzle.game).await else { return false };
    if transaction.find(SUMMARIES, &puzzle.game).await.is_none() {
        return false;
    }
    let own = puzzle.moves.iter().chain(puzzle.verdict.played.moves.first()).copied();
    own.eq(record.game.moves().map(UciMove::from_chess960).take(puzzle.moves.len() + 1))
}

/// A move of a stored game has the card of that move, so that no mistake is in the deck twice. It is due at once.
pub(crate) async fn add(store: &Rc<Store>, profile: ProfileId, puzzle: Box<Puzzle>) {
    let profile = stored::read(store, &profile).await.id;
    let add = async |transaction: &mut Transaction| {
        let (game, ply) = match is_in_game(transaction, &puzzle).await {
            true => (puzzle.game.clone(), puzzle.ply()),
            false => (position_id(puzzle.position().into()), Ply::START),
        };
        let key = CardKey { game, ply, profile: profile.clone() };
        let mut notes = transaction.find(NOTES, &key).await.unwrap_or_default();
        (notes.standing, notes.chosen, notes.puzzle) = (Standing::Active, store.now(), Some(puzzle.clone()));
        transaction.put(NOTES, &key, &notes);
    };
    store.amend(add).await;
}
