//! Asking a fresh puzzle, and taking its answer.

use std::collections::BTreeMap;

use kibitz_chess::game::start::Start;
use serde::{Deserialize, Serialize};

use super::{
    Puzzles,
    choice::{Pool, Source},
    pack::Pack,
    rating::Ratings,
    records::{HINTED, IMPORTED},
};
use crate::{
    insights::topic::Topic,
    practice::{
        card::Recall,
        exercise::Exercise,
        kind::Kind,
        log::{Logged, RatedTry, Work},
        logbook::{self, Logbook},
        records::LOG,
    },
    profiles::profile::ProfileId,
    store::{refused::Refused, transaction::Transaction},
};

/// How far a puzzle's rating may be off: a model gave ours, and thousands of solvers Lichess's.
const SHIPPED_DEVIATION: u16 = 200;
const IMPORTED_DEVIATION: u16 = 80;
const NAME: &str = "puzzle/";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FreshPuzzle {
    pub exercise: Exercise,
    pub kind: Kind,
    /// The one that it was chosen for.
    pub topic: Option<Topic>,
    /// Those already given.
    pub hints: usize,
    pub is_imported: bool,
    pub ticket: Ticket,
}

/// Names a puzzle as it was asked, so that a second answer to it can be refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub id: u64,
    profile: ProfileId,
    earlier_tries: usize,
    position: Start,
    pub rated: RatedTry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzlesPage {
    pub ratings: Ratings,
    /// Each topic with its number of puzzles that have not been tried, the fullest first.
    pub topics: Vec<(Topic, usize)>,
    pub fresh: usize,
    pub imported: usize,
}

fn name(id: u64) -> String {
    format!("{NAME}{id:016x}")
}

fn tried(log: &Logbook) -> BTreeMap<u64, u64> {
    let last = |(name, entries): (&str, &[Logged])| {
        Some((u64::from_str_radix(name.strip_prefix(NAME)?, 16).ok()?, entries.last()?.at))
    };
    log.by_name().filter_map(last).collect()
}

impl Puzzles {
    /// It waits until the file can be fetched.
    async fn pack(&self) -> &Pack {
        let file = self.file.clone().await;
        self.pack.get_or_init(|| Pack::read(&file).unwrap_or_default())
    }

    /// The puzzle `on_table` stays until it is answered, and one with a hint comes back first.
    pub async fn next(
        &self,
        log: &Logbook,
        topic: Option<Topic>,
        presumed: u16,
        on_table: Option<u64>,
    ) -> Option<FreshPuzzle> {
        let (pack, imported) = (self.pack().await, self.store.snapshot(IMPORTED).await);
        let (pool, key) =
            (Pool { pack, imported: &imported, tried: tried(log) }, topic.as_ref().map(Topic::to_string));
        let hinted = self.store.read().find(HINTED, log.profile()).await;
        let kept = on_table.filter(|id| !pool.tried.contains_key(id)).or(hinted.map(|(id, _)| id));
        let (source, is_on_topic) = match kept.and_then(|id| pool.on(None).find(|own| own.id() == id)) {
            Some(source) => (source, pool.on(key.as_deref()).any(|own| own.id() == source.id())),
            None => pool.next(key.as_deref(), &Ratings::of(&log.entries(), presumed))?,
        };
        let (problem, topics, deviation) = match source {
            Source::Shipped(entry) => (entry.problem()?, pack.topics_of(entry), SHIPPED_DEVIATION),
            Source::Imported(own) => {
                (own.problem(&self.engines).await?, own.topics.clone(), IMPORTED_DEVIATION)
            }
        };
        let (exercise, id) = (problem.exercise()?, source.id());
        Some(FreshPuzzle {
            kind: problem.kind,
            topic: topic.filter(|_| is_on_topic),
            hints: hinted.filter(|(own, _)| *own == id).map_or(0, |(_, hints)| hints),
            is_imported: matches!(source, Source::Imported(_)),
            ticket: Ticket {
                id,
                profile: log.profile().clone(),
                earlier_tries: log.named(&name(id)).len(),
                position: exercise.puzzle.position().into(),
                rated: RatedTry { rating: source.rating(), deviation, topics, presumed },
            },
            exercise,
        })
    }

    pub(super) async fn note_hints(&self, ticket: &Ticket, hints: usize) {
        let note = async |transaction: &mut Transaction| {
            if is_open(transaction, ticket).await {
                transaction.put(HINTED, &ticket.profile, &(ticket.id, hints));
            }
        };
        self.store.amend(note).await;
    }

    /// Gives the player's rating before and after.
    pub(super) async fn answer(&self, ticket: Ticket, recall: Recall) -> Result<[u16; 2], Refused> {
        let rating = async || {
            Ratings::of(&Logbook::of(&self.store, &ticket.profile).await.entries(), ticket.rated.presumed)
                .overall
                .value
        };
        let answer = async |transaction: &mut Transaction| {
            is_open(transaction, &ticket).await.then_some(()).ok_or(Refused::Gone)?;
            // The hint may have been given before a reload, or in another tab.
            let was_hinted =
                transaction.find(HINTED, &ticket.profile).await.is_some_and(|(id, _)| id == ticket.id);
            let recall = if was_hinted { recall.min(Recall::Hinted) } else { recall };
            if was_hinted {
                transaction.delete(HINTED, &ticket.profile);
            }
            let entry = Logged {
                at: self.store.now(),
                recall: Some(recall),
                fen: ticket.position.fen().to_string(),
                work: Work::Puzzle(ticket.rated.clone()),
            };
            logbook::append(transaction, &logbook::key(&ticket.profile, &name(ticket.id)), entry).await;
            Ok(())
        };
        let before = rating().await;
        self.store.amend(answer).await?;
        Ok([before, rating().await])
    }

    pub async fn page(&self, log: &Logbook, presumed: u16) -> PuzzlesPage {
        let (pack, imported) = (self.pack().await, self.store.snapshot(IMPORTED).await);
        let pool = Pool { pack, imported: &imported, tried: tried(log) };
        let fresh =
            |topic: Option<&str>| pool.on(topic).filter(|own| !pool.tried.contains_key(&own.id())).count();
        let mut topics = Vec::from_iter(
            pack.topics().iter().filter_map(|key| Some((key.parse().ok()?, fresh(Some(key))))),
        );
        topics.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        PuzzlesPage {
            ratings: Ratings::of(&log.entries(), presumed),
            topics,
            fresh: fresh(None),
            imported: imported.iter().count(),
        }
    }
}

async fn is_open(transaction: &mut Transaction, ticket: &Ticket) -> bool {
    let entries = transaction.find(LOG, &logbook::key(&ticket.profile, &name(ticket.id))).await;
    entries.map_or(0, |entries| entries.len()) == ticket.earlier_tries
}
