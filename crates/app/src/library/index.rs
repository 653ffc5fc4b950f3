//! Finding the stored games that a new one may be a copy of, without reading them all.

use std::collections::{BTreeMap, BTreeSet};

use kibitz_chess::game::{Game, tags::Tags};
use kibitz_review::id::{AnalysisKey, GameId};

use super::{
    copies::{Likeness, likeness},
    records::{BIN, GAMES, SUMMARIES},
};
use crate::store::{Store, transaction::Transaction};

/// Only this many of the latest games with one seal are compared, so that importing many look-alikes takes linear time.
const MOST_COMPARED: usize = 16;

/// The games of the library and then of the bin. A transaction that ran again may leave ids here that were never stored.
pub(crate) struct Index {
    by_moves: BTreeMap<String, Vec<GameId>>,
    /// The moves whose games have been read into `by_seal`.
    sealed: BTreeSet<String>,
    by_seal: BTreeMap<String, Vec<(GameId, Tags)>>,
    /// Copies in the bin that were merged into other games, which stand for them.
    merged: BTreeSet<GameId>,
}

impl Index {
    pub async fn read(store: &Store) -> Index {
        let (live, bin) = (store.snapshot(SUMMARIES).await, store.snapshot(BIN).await);
        let mut live = Vec::from_iter(live.values());
        live.sort_by_key(|summary| summary.added);
        let mut by_moves = BTreeMap::<String, Vec<GameId>>::new();
        for summary in live.into_iter().chain(bin.values().filter_map(|binned| binned.summary.as_ref())) {
            by_moves.entry(summary.analysis.moves().to_owned()).or_default().push(summary.id.clone());
        }
        let merged =
            bin.iter().filter(|(_, binned)| binned.merged_into.is_some()).flat_map(|(id, _)| id.parse());
        Index { by_moves, sealed: BTreeSet::new(), by_seal: BTreeMap::new(), merged: merged.collect() }
    }

    /// Those that were stored when the index was read.
    pub fn with_moves_of(&self, key: &AnalysisKey) -> impl Iterator<Item = &GameId> {
        self.by_moves.get(key.moves()).into_iter().flatten()
    }

    /// The games that have the seal of `game`, whose moves `key` names.
    pub(super) async fn sealed_like(
        &mut self,
        transaction: &mut Transaction,
        game: &Game,
        key: &AnalysisKey,
    ) -> Sealed<'_> {
        if self.sealed.insert(key.moves().to_owned()) {
            for id in
                self.by_moves.get(key.moves()).into_iter().flatten().filter(|id| !self.merged.contains(id))
            {
                if let Some(record) = transaction.find(GAMES, id).await {
                    self.by_seal
                        .entry(likeness::seal(&record.game))
                        .or_default()
                        .push((id.clone(), record.game.tags));
                }
            }
        }
        Sealed(self.by_seal.entry(likeness::seal(game)).or_default())
    }
}

/// The games that share one seal, the oldest first.
pub(super) struct Sealed<'a>(&'a mut Vec<(GameId, Tags)>);

impl Sealed<'_> {
    /// Those whose tags leave at least this likeness open.
    pub fn as_alike_as(&self, likeness: Likeness, tags: &Tags) -> Vec<GameId> {
        let latest = self.0.iter().skip(self.0.len().saturating_sub(MOST_COMPARED));
        latest.filter(|(_, own)| likeness::of_tags(own, tags) >= likeness).map(|(id, _)| id.clone()).collect()
    }

    pub fn push(&mut self, id: &GameId, tags: &Tags) {
        if self.0.iter().rev().take(MOST_COMPARED).all(|(own, _)| own != id) {
            self.0.push((id.clone(), tags.clone()));
        }
    }
}
