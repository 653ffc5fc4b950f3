//! Games that are in the library more than once.

use std::rc::Rc;

use kibitz_core::{id::GameId, storage::GameRecord, summary::Summary};

use super::{
    bin,
    records::{Index, are_one_game, save},
};
use crate::{
    replies::Refused,
    store::{
        Store, Transaction,
        tables::{CARDS, CardKey, GAMES, MARKS, NOTES, SUMMARIES},
    },
};

type Copy = (Summary, GameRecord);

/// The copies of each game that has several, the oldest first.
async fn find(transaction: &mut Transaction, index: &Index) -> Vec<Vec<Copy>> {
    let mut found = Vec::new();
    for ids in index.groups().filter(|ids| ids.len() > 1) {
        let mut games: Vec<Vec<Copy>> = Vec::new();
        let mut copies = Vec::new();
        for id in ids {
            copies.extend(transaction.find(SUMMARIES, id).await.zip(transaction.find(GAMES, id).await));
        }
        let is_clear = |(_, own): &&Copy| {
            are_one_game(
                copies.iter().map(|(_, other)| &other.game).filter(|other| other.is_same_game(&own.game)),
            )
        };
        for copy in copies.iter().filter(is_clear).cloned() {
            match games
                .iter_mut()
                .find(|game| game.iter().all(|(_, other)| other.game.is_same_game(&copy.1.game)))
            {
                Some(game) => game.push(copy),
                None => games.push(vec![copy]),
            }
        }
        found.extend(games.into_iter().filter(|copies| copies.len() > 1));
    }
    found
}

/// How many copies a merge would put away.
pub(crate) async fn count(store: &Store) -> usize {
    find(&mut store.read(), &Index::read(store).await).await.iter().map(|copies| copies.len() - 1).sum()
}

/// The oldest copy of each game gets the others' notes, side lines, marks and cards. They go to the bin.
pub(crate) async fn merge(store: &Rc<Store>) -> Result<usize, Refused> {
    let index = Index::read(store).await;
    let merge = async |transaction: &mut Transaction| {
        let mut merged = 0;
        for copies in find(transaction, &index).await {
            let mut copies = copies.into_iter();
            let Some((mut summary, mut record)) = copies.next() else { continue };
            for (other, copy) in copies {
                record = GameRecord {
                    game: record.game.pooled(&copy.game),
                    player: record.player.or(copy.player),
                    ..record
                };
                if summary.accuracy.is_none() {
                    (summary.analysis, summary.accuracy) = (other.analysis, other.accuracy);
                }
                hand_over(transaction, &other.id, &summary.id).await;
                merged += usize::from(bin::put_in(transaction, &other.id, store.now()).await.is_ok());
            }
            let fresh = record.summary(summary.id.clone(), summary.accuracy);
            save(transaction, &record, &Summary { analysis: summary.analysis, ..fresh });
        }
        merged
    };
    store.transact(merge).await.map_err(Refused::Storage)
}

/// Of two cards for one mistake, the one answered later counts.
async fn hand_over(transaction: &mut Transaction, from: &GameId, to: &GameId) {
    for (key, card) in transaction.sound(CARDS, from.as_str()).await {
        let key = CardKey { game: to.clone(), ..key };
        if transaction.find(CARDS, &key).await.is_none_or(|own| own.last < card.last) {
            transaction.put(CARDS, &key, &card);
        }
    }
    for (key, theirs) in transaction.sound(NOTES, from.as_str()).await {
        let key = CardKey { game: to.clone(), ..key };
        let mut notes = transaction.find(NOTES, &key).await.unwrap_or_default();
        notes.absorb(theirs);
        notes.puzzle.iter_mut().for_each(|puzzle| puzzle.game = to.clone());
        transaction.put(NOTES, &key, &notes);
    }
    if let Some(theirs) = transaction.find(MARKS, from).await {
        let mut marks = transaction.find(MARKS, to).await.unwrap_or_default();
        marks.absorb(theirs);
        transaction.put(MARKS, to, &marks);
    }
}
