//! Retries, the deck and the insights, from the stored reviews.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use futures::lock::Mutex;
use kibitz_core::{
    id::GameId,
    summary::Summary,
    training::{Card, Digest, Insights, OwnGame, Puzzle, Recall},
    tree::Tree,
};
use kibitz_human::{DEFAULT_RATING, Scene};
use shakmaty::{ByColor, Color, uci::UciMove};

use crate::{
    calls::{AnswerCard, ViewDeck},
    events::Event,
    human::Human,
    library,
    outbox::Outbox,
    replies::{Asked, Deck, DueCard, InsightsPage, Refused},
    store::{
        Store, Transaction,
        tables::{CARDS, CardKey, DIGESTS, GAMES, HINTS, SUMMARIES},
    },
};

const NAMES_SUGGESTED: usize = 6;
/// Each takes the loading of its game, so only the newest are compared.
const NEW_CARDS_COMPARED: usize = 60;

pub(crate) struct Training {
    store: Rc<Store>,
    human: Rc<Human>,
    outbox: Outbox,
    /// So that two queries do not make the same digests.
    digesting: Mutex<()>,
}

/// Until the user has said who they are, `or_all` takes both sides of every game.
fn own_games<'a>(all: &'a [(Summary, Digest)], names: &[String], or_all: bool) -> Vec<OwnGame<'a>> {
    let sides = |(summary, digest): &'a (Summary, Digest)| {
        let own = summary.heading.side_of(names);
        let sides =
            Color::ALL.into_iter().filter(move |side| own == Some(*side) || (or_all && names.is_empty()));
        sides.map(|side| OwnGame { summary, digest, side })
    };
    all.iter().flat_map(sides).collect()
}

/// The card's state, if it is still as the user saw it and its game is still in the library.
async fn as_asked(transaction: &mut Transaction, asked: &Asked) -> Result<(CardKey, Option<Card>), Refused> {
    let key = CardKey(asked.game.clone(), asked.ply);
    let (card, summary) =
        (transaction.find(CARDS, &key).await, transaction.find(SUMMARIES, &asked.game).await);
    (summary.is_some() && card.map(|card| card.last) == asked.last_answered)
        .then_some((key, card))
        .ok_or(Refused::Gone)
}

impl Training {
    pub fn new(store: Rc<Store>, human: Rc<Human>, outbox: Outbox) -> Training {
        Training { store, human, outbox, digesting: Mutex::default() }
    }

    pub async fn puzzles(&self, id: &GameId, side: Color) -> Option<Vec<Puzzle>> {
        let (game, review) = library::reviewed(&mut self.store.read(), id).await?;
        Some(Puzzle::of_side(id, &game, &review, side))
    }

    /// The card on the table stays while it is due. Then come those seen before, the most overdue first.
    pub async fn deck(&self, ViewDeck { names, with_next, on_table }: ViewDeck) -> Deck {
        let (digests, now, mut read) = (self.digests().await, self.store.now(), self.store.read());
        let cards: BTreeMap<CardKey, Card> = read.sound(CARDS, "").await.into_iter().collect();
        let games = own_games(&digests, &names, true);
        let all: Vec<(CardKey, UciMove)> = (games.iter())
            .flat_map(|game| game.cards().map(|(ply, best)| (CardKey(game.summary.id.clone(), ply), best)))
            .collect();
        let due_of = |key: &CardKey| cards.get(key).map(|card| card.due);
        let due: Vec<&(CardKey, UciMove)> =
            all.iter().filter(|(key, _)| due_of(key).is_none_or(|due| due <= now)).collect();
        let hints: BTreeMap<CardKey, usize> = read.sound(HINTS, "").await.into_iter().collect();
        let keys = || due.iter().map(|(key, _)| key);
        let kept =
            keys().find(|key| on_table.as_ref().is_some_and(|(game, ply)| key.0 == *game && key.1 == *ply));
        let seen = || keys().filter(|key| due_of(key).is_some()).min_by_key(|key| due_of(key));
        let next = match kept.or_else(|| keys().find(|key| hints.contains_key(key))).or_else(seen) {
            _ if !with_next => None,
            Some(key) => Some(key),
            None => self.most_avoidable(&due).await,
        };
        let mut deck = Deck {
            total: all.len(),
            due: due.len(),
            next_due: all.iter().filter_map(|(key, _)| due_of(key)).filter(|due| *due > now).min(),
            next: None,
        };
        if let Some(key @ CardKey(id, ply)) = next
            && let Some((game, review)) = library::reviewed(&mut read, id).await
        {
            let asked =
                Asked { game: id.clone(), ply: *ply, last_answered: cards.get(key).map(|card| card.last) };
            let hints = hints.get(key).copied().unwrap_or(0);
            deck.next =
                Puzzle::at(id, &game, &review, *ply).map(|puzzle| Box::new(DueCard { puzzle, asked, hints }));
        }
        deck
    }

    /// The mistake that a slightly stronger player is likeliest to avoid. Nobody waits for the model: without it, the first.
    async fn most_avoidable<'a>(&self, cards: &[&'a (CardKey, UciMove)]) -> Option<&'a CardKey> {
        let model = if cards.len() > 1 { self.human.at_hand() } else { None };
        let mut leader: Option<(f32, &CardKey)> = None;
        for (key @ CardKey(id, ply), best) in cards.iter().take(NEW_CARDS_COMPARED) {
            let weigh = async || {
                let (model, game) = (model?, self.store.read().find(GAMES, id).await?.game);
                let tree = Tree::of_game(&game);
                let ratings = ByColor::new_with(|color| game.tags.rating(color).unwrap_or(DEFAULT_RATING));
                let scene = Scene::in_tree(&tree, tree.game_node(*ply), ratings);
                model.avoidability(&scene, game.moves().nth(*ply)?, *best).ok()
            };
            let weight = weigh().await.unwrap_or(0.0);
            leader = leader.filter(|(most, _)| *most >= weight).or(Some((weight, key)));
        }
        leader.map(|(_, key)| key)
    }

    pub async fn note_hints(&self, asked: &Asked, hints: usize) -> Result<(), Refused> {
        let note = async |transaction: &mut Transaction| {
            let (key, _) = as_asked(transaction, asked).await?;
            let given = transaction.find(HINTS, &key).await.unwrap_or(0);
            transaction.put(HINTS, &key, &hints.max(given));
            Ok(())
        };
        self.store.amend(note).await
    }

    pub async fn answer(&self, AnswerCard { asked, recall }: AnswerCard) -> Result<(), Refused> {
        let answer = async |transaction: &mut Transaction| {
            let (key, card) = as_asked(transaction, &asked).await?;
            // The hint may have been given before a reload, or in another tab.
            let was_hinted = transaction.find(HINTS, &key).await.is_some();
            let recall = if was_hinted { recall.min(Recall::Hinted) } else { recall };
            transaction.put(CARDS, &key, &Card::answered(card, recall, self.store.now()));
            transaction.delete(HINTS, &key);
            Ok(())
        };
        self.store.amend(answer).await
    }

    pub async fn insights(&self, names: &[String]) -> InsightsPage {
        let digests = self.digests().await;
        let mut counts = BTreeMap::<&String, usize>::new();
        for name in digests
            .iter()
            .flat_map(|(game, _)| [&game.heading.white.name, &game.heading.black.name])
            .flatten()
        {
            *counts.entry(name).or_default() += 1;
        }
        let mut frequent: Vec<_> = counts.into_iter().collect();
        frequent.sort_by_key(|(_, count)| Reverse(*count));
        let frequent_names =
            frequent.into_iter().take(NAMES_SUGGESTED).map(|(name, _)| name.clone()).collect();
        InsightsPage { insights: Insights::new(own_games(&digests, names, false)), frequent_names }
    }

    /// Of every complete review, newest first. Those that are missing or outdated are made now.
    async fn digests(&self) -> Vec<(Summary, Digest)> {
        let _turn = self.digesting.lock().await;
        let games = library::summaries(&mut self.store.read()).await;
        let mut kept: BTreeMap<GameId, Digest> =
            self.store.read().sound(DIGESTS, "").await.into_iter().collect();
        let (total, mut all) = (games.len(), Vec::new());
        for (index, summary) in
            games.into_iter().enumerate().filter(|(_, summary)| summary.accuracy.is_some())
        {
            let mut digest = kept.remove(&summary.id).filter(Digest::is_current);
            if digest.is_none() {
                self.outbox.tell(Event::Digesting(index as f64 / total as f64));
                let reviewed = library::reviewed(&mut self.store.read(), &summary.id).await;
                digest = reviewed.and_then(|(game, review)| Digest::new(&game, &review));
                let keep = async |transaction: &mut Transaction| {
                    if let Some((_, digest)) =
                        transaction.find(SUMMARIES, &summary.id).await.zip(digest.as_ref())
                    {
                        transaction.put(DIGESTS, &summary.id, digest);
                    }
                };
                // It can be made again, so a full disk is not worth a word.
                let _ = self.store.transact(keep).await;
            }
            all.extend(digest.map(|digest| (summary, digest)));
        }
        all
    }
}
