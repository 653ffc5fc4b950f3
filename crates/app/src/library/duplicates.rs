//! Games that are in the library more than once, or may be.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use kibitz_chess::game::Game;
use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};

use super::{
    bin,
    copies::{Likeness, likeness, names},
    marking,
    records::{GAMES, MARKS, SUMMARIES},
    summary::Summary,
    twin::Twin,
};
use crate::store::{Store, refused::Refused, transaction::Transaction};

/// Each number counts the games that are further copies of another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duplicates {
    pub certain: usize,
    pub possible: usize,
    /// The first few of the possible ones, each after the game that it may be a copy of.
    pub shown: Vec<[Twin; 2]>,
}

/// The most games that one game is compared with, so that hundreds of like games from a chess class take linear time.
const MOST_COMPARED: usize = 20;
const PAIRS_SHOWN: usize = 10;

/// The copy is the one that was added later.
struct Pair {
    kept: GameId,
    copy: GameId,
    likeness: Likeness,
}

/// Lists of games with the same moves, each with the oldest first. In a long one they also have the same players.
fn groups<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Vec<Vec<&'a Summary>> {
    fn split<'a, Key: Ord>(
        games: impl Iterator<Item = &'a Summary>,
        key: impl Fn(&'a Summary) -> Key,
    ) -> Vec<Vec<&'a Summary>> {
        let mut groups = BTreeMap::<Key, Vec<&Summary>>::new();
        games.for_each(|game| groups.entry(key(game)).or_default().push(game));
        groups.into_values().filter(|group| group.len() > 1).collect()
    }
    let mut groups = Vec::new();
    for mut group in split(summaries, |game| game.analysis.moves()) {
        group.sort_by_key(|game| game.added);
        if group.len() <= MOST_COMPARED {
            groups.push(group);
        } else {
            let alike =
                split(group.into_iter(), |game| (names::players_key(&game.heading), &game.heading.date));
            groups.extend(alike.iter().flat_map(|alike| alike.chunks(MOST_COMPARED)).map(<[_]>::to_vec));
        }
    }
    groups
}

struct Candidate<'a> {
    summary: &'a Summary,
    game: Game,
    is_distinct: bool,
}

impl Candidate<'_> {
    /// Whether `later` is a copy of this game. For games added at the same time, either one's `is_distinct`
    /// mark counts.
    fn likeness(&self, later: &Candidate) -> Likeness {
        let are_distinct = later.is_distinct || self.is_distinct && self.summary.added == later.summary.added;
        if are_distinct { Likeness::Different } else { likeness::of_games(&self.game, &later.game) }
    }
}

async fn pairs_in(read: &mut Transaction, group: &[&Summary]) -> Vec<Pair> {
    let mut games = Vec::new();
    for &summary in group {
        // Copies of one online game may differ in date by time zone, so only the names can rule out a game
        // before it is loaded.
        let may_fit = |other: &&Summary| {
            other.id != summary.id
                && likeness::of_players(&summary.heading, &other.heading) > Likeness::Different
        };
        if group.iter().any(may_fit)
            && let Some(record) = read.find(GAMES, &summary.id).await
        {
            let is_distinct = read.find(MARKS, &summary.id).await.is_some_and(|marks| marks.is_distinct);
            games.push(Candidate { summary, game: record.game, is_distinct });
        }
    }
    let mut table = BTreeMap::new();
    for (later, copy) in games.iter().enumerate() {
        table.extend(
            games
                .iter()
                .take(later)
                .enumerate()
                .map(|(earlier, kept)| ((earlier, later), kept.likeness(copy))),
        );
    }
    let likeness = |one: usize, other: usize| {
        table.get(&(one.min(other), one.max(other))).copied().unwrap_or(Likeness::Certain)
    };
    // A game with too few tags to tell which of two different games it copies is paired with neither.
    let is_clear = |own: usize, least: Likeness| {
        let fitting = Vec::from_iter((0..games.len()).filter(|other| likeness(own, *other) >= least));
        fitting.iter().all(|one| fitting.iter().all(|other| likeness(*one, *other) > Likeness::Different))
    };
    let mut pairs = Vec::new();
    for (later, copy) in games.iter().enumerate() {
        let fits = |earlier: &usize| {
            let own = likeness(*earlier, later);
            own > Likeness::Different && is_clear(*earlier, own) && is_clear(later, own)
        };
        let mut closest_first = Vec::from_iter(0..later);
        closest_first.sort_by_key(|earlier| Reverse(likeness(*earlier, later)));
        pairs.extend(closest_first.into_iter().find(fits).map(|earlier| Pair {
            kept: games[earlier].summary.id.clone(),
            copy: copy.summary.id.clone(),
            likeness: likeness(earlier, later),
        }));
    }
    pairs
}

async fn find(store: &Store, is_wanted: impl Fn(&Summary) -> bool) -> Vec<Pair> {
    let (summaries, mut read, mut pairs) = (store.snapshot(SUMMARIES).await, store.read(), Vec::new());
    for group in groups(summaries.values().filter(|summary| is_wanted(summary))) {
        pairs.extend(pairs_in(&mut read, &group).await);
    }
    pairs
}

/// Whether the library has a game that this one may be a copy of.
pub(crate) async fn has_twin(store: &Store, id: &GameId) -> bool {
    let Some(own) = store.read().find(SUMMARIES, id).await else { return false };
    let pairs = find(store, |other| other.analysis.moves() == own.analysis.moves()).await;
    pairs.iter().any(|pair| pair.copy == *id || pair.kept == *id)
}

pub(crate) async fn view(store: &Store) -> Duplicates {
    let (certain, possible): (Vec<Pair>, Vec<Pair>) =
        find(store, |_| true).await.into_iter().partition(|pair| pair.likeness == Likeness::Certain);
    let (mut read, mut shown) = (store.read(), Vec::new());
    for Pair { kept, copy, .. } in possible.iter().take(PAIRS_SHOWN) {
        if let Some((one, other)) = read.find(GAMES, kept).await.zip(read.find(GAMES, copy).await) {
            shown.push([Twin::of(kept, &one.game, &other.game), Twin::of(copy, &other.game, &one.game)]);
        }
    }
    Duplicates { certain: certain.len(), possible: possible.len(), shown }
}

/// One pair, or all that are certain. Gives the copies, in the order in which restoring them undoes it.
pub(crate) async fn merge(store: &Rc<Store>, pair: Option<[GameId; 2]>) -> Result<Vec<GameId>, Refused> {
    let certain = |pair: Pair| (pair.likeness == Likeness::Certain).then_some([pair.kept, pair.copy]);
    let pairs = match pair {
        Some(pair) => vec![pair],
        None => find(store, |_| true).await.into_iter().filter_map(certain).collect(),
    };
    let merge = async |transaction: &mut Transaction| {
        let mut copies = Vec::new();
        for [kept, copy] in &pairs {
            copies.extend(bin::merge(transaction, kept, copy, store.now()).await.map(|()| copy.clone()));
        }
        copies.reverse();
        Some(copies).filter(|copies| !copies.is_empty()).ok_or(Refused::Gone)
    };
    store.transact(merge).await.map_err(Refused::Storage)?
}

/// The user says that one copy, or each of the doubtful ones, is a game of its own.
pub(crate) async fn keep_apart(store: &Rc<Store>, copy: Option<GameId>) {
    let doubtful = |pair: Pair| (pair.likeness == Likeness::Possible).then_some(pair.copy);
    let copies = match copy {
        Some(copy) => vec![copy],
        None => find(store, |_| true).await.into_iter().filter_map(doubtful).collect(),
    };
    let mark = async |transaction: &mut Transaction| {
        for copy in &copies {
            if transaction.find(SUMMARIES, copy).await.is_some() {
                marking::change(transaction, copy, |marks| marks.is_distinct = true).await;
            }
        }
    };
    store.amend(mark).await;
}
