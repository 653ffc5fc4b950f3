//! What the user does to a deck.

use std::rc::Rc;

use kibitz_chess::{
    game::{Game, start::Start, tags::Tags},
    ply::Ply,
};
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use super::records::{CARDS, HINTS, NOTES};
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
    profiles::profile::ProfileId,
    store::{Store, refused::Refused, transaction::Transaction},
};

/// Names a card and when it was last answered, so that an answer to an outdated view of it can be refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub card: CardKey,
    pub last_answered: Option<u64>,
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

pub(crate) async fn answer(store: &Rc<Store>, asked: Asked, recall: Recall) -> Result<(), Refused> {
    let answer = async |transaction: &mut Transaction| {
        let (key, card) = (&asked.card, as_asked(transaction, &asked).await?);
        // The hint may have been given before a reload, or in another tab.
        let was_hinted = transaction.find(HINTS, key).await.is_some();
        let recall = if was_hinted { recall.min(Recall::Hinted) } else { recall };
        let mut notes = transaction.find(NOTES, key).await.unwrap_or_default();
        notes.record(store.now(), recall, card.is_none());
        transaction.put(NOTES, key, &notes);
        transaction.put(CARDS, key, &Card::answered(card, recall, store.now()));
        transaction.delete(HINTS, key);
        Ok(())
    };
    store.amend(answer).await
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
fn position_id(start: Start) -> GameId {
    GameId::of(&Game::new(Tags::default(), start))
}

async fn is_in_game(transaction: &mut Transaction, puzzle: &Puzzle) -> bool {
    let Some(record) = transaction.find(GAMES, &puzzle.game).await else { return false };
    let own = puzzle.moves.iter().chain(puzzle.verdict.played.moves.first()).copied();
    own.eq(record.game.moves().map(UciMove::from_chess960).take(puzzle.moves.len() + 1))
}

/// A move of a stored game has the card of that move, so that no mistake is in the deck twice.
pub(crate) async fn add(store: &Rc<Store>, profile: ProfileId, puzzle: Box<Puzzle>) {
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
