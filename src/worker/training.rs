//! Retries, the deck and the insights, from the stored reviews.

use std::{cmp::Reverse, collections::BTreeMap};

use futures::lock::Mutex;
use kibitz_core::{
    id::GameId,
    storage::{self, Table},
    summary::Summary,
    training::{Card, Digest, Insights, OwnGame, Puzzle},
    tree::Tree,
};
use kibitz_human::{DEFAULT_RATING, Scene};
use kibitz_web::{
    calls::{AnswerCard, Deck, InsightsPage},
    events::Event,
};
use shakmaty::{ByColor, Color, uci::UciMove};

use crate::{device, human::Human, library::Library, outbox::Outbox, store::Write};

const NAMES_SUGGESTED: usize = 6;
/// Each takes the loading of its game, so only the newest are compared.
const NEW_CARDS_COMPARED: usize = 60;

pub struct Training {
    library: &'static Library,
    human: &'static Human,
    outbox: Outbox,
    /// So that two calls do not make the same digests, and a deck is never drawn before an answer is saved.
    turn: Mutex<()>,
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

impl Training {
    pub fn new(library: &'static Library, human: &'static Human, outbox: Outbox) -> Training {
        Training { library, human, outbox, turn: Mutex::default() }
    }

    pub async fn puzzles(&self, id: &GameId, side: Color) -> Option<Vec<Puzzle>> {
        let (game, review) = self.library.reviewed(id).await?;
        Some(Puzzle::of_side(id, &game, &review, side))
    }

    /// Cards that have been seen come first, the most overdue of them first, then the new ones.
    pub async fn deck(&self, names: &[String], with_next: bool) -> Deck {
        let (digests, now) = (self.digests().await, device::now());
        let cards = self.library.store.scan_text(Table::Cards, "").await;
        let due_of = |id: &GameId, ply| {
            Some(serde_json::from_str::<Card>(cards.get(&storage::card_key(id, ply))?).ok()?.due)
        };
        let games = own_games(&digests, names, true);
        let all: Vec<_> = games
            .iter()
            .flat_map(|game| {
                game.cards().map(|(ply, best)| (due_of(&game.summary.id, ply), &game.summary.id, ply, best))
            })
            .collect();
        let due = all.iter().filter(|(due, ..)| due.is_none_or(|due| due <= now));
        let mut deck = Deck {
            total: all.len(),
            due: due.clone().count(),
            next_due: all.iter().filter_map(|card| card.0).min(),
            next: None,
        };
        let next = match due.clone().filter(|card| card.0.is_some()).min_by_key(|card| card.0) {
            _ if !with_next => None,
            Some(&(_, id, ply, _)) => Some((id, ply)),
            None => self.most_avoidable(due.map(|&(_, id, ply, best)| (id, ply, best))).await,
        };
        if let Some((id, ply)) = next {
            deck.next = self
                .library
                .reviewed(id)
                .await
                .and_then(|(game, review)| Puzzle::at(id, &game, &review, ply))
                .map(Box::new);
        }
        deck
    }

    /// The mistake that a slightly stronger player is likeliest to avoid or, without the model, the first.
    async fn most_avoidable<'a>(
        &self,
        cards: impl Iterator<Item = (&'a GameId, usize, UciMove)>,
    ) -> Option<(&'a GameId, usize)> {
        let cards: Vec<_> = cards.take(NEW_CARDS_COMPARED).collect();
        let model = if cards.len() > 1 { self.human.model().await } else { None };
        let mut leader: Option<(f32, &GameId, usize)> = None;
        for (id, ply, best) in cards {
            let weigh = async || {
                let (model, game) = (model?, self.library.record(id).await.ok()?.game);
                let tree = Tree::of_game(&game);
                let ratings = ByColor::new_with(|color| game.tags.rating(color).unwrap_or(DEFAULT_RATING));
                model
                    .avoidability(
                        &Scene::in_tree(&tree, tree.game_node(ply), ratings),
                        game.moves().nth(ply)?,
                        best,
                    )
                    .ok()
            };
            let weight = weigh().await.unwrap_or(0.0);
            leader = leader.filter(|(most, ..)| *most >= weight).or(Some((weight, id, ply)));
        }
        leader.map(|(_, id, ply)| (id, ply))
    }

    pub async fn answer(&self, AnswerCard { id, ply, recall }: AnswerCard) {
        let _turn = self.turn.lock().await;
        let (store, key) = (self.library.store, storage::card_key(&id, ply));
        let card = Card::answered(store.get(Table::Cards, &key).await.ok().flatten(), recall, device::now());
        store.write(vec![Write::put(Table::Cards, key, &card)]).await;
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
        let _turn = self.turn.lock().await;
        let store = self.library.store;
        let (games, kept) =
            (self.library.list(usize::MAX).await.games, store.scan_text(Table::Digests, "").await);
        let (total, mut all) = (games.len(), Vec::new());
        for (index, summary) in
            games.into_iter().enumerate().filter(|(_, summary)| summary.accuracy.is_some())
        {
            let mut digest = kept
                .get(summary.id.as_str())
                .and_then(|text| serde_json::from_str(text).ok())
                .filter(Digest::is_current);
            if digest.is_none() {
                self.outbox.tell(Event::Digesting(index as f64 / total as f64));
                digest = self
                    .library
                    .reviewed(&summary.id)
                    .await
                    .and_then(|(game, review)| Digest::new(&game, &review));
                store
                    .write(
                        digest
                            .iter()
                            .map(|digest| Write::put(Table::Digests, summary.id.as_str(), digest))
                            .collect(),
                    )
                    .await;
            }
            all.extend(digest.map(|digest| (summary, digest)));
        }
        all
    }
}
