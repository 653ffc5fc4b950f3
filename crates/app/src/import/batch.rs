//! The text that the user last brought, with one game in it or thousands.

use std::{cell::RefCell, collections::BTreeSet, ops::Range, rc::Rc};

use kibitz_chess::{game::Game, heading::Heading};
use kibitz_pgn::{
    error::{GameError, Problem, ReadError, Warning},
    letters::Letters,
    read::{Reading, read_game},
    unread::read_as_far_as_legal,
};
use kibitz_review::id::GameId;
use kibitz_words::export::without_review;
use serde::{Deserialize, Serialize};

use super::{
    files::{EncodingDoubt, Files, Source},
    payload,
};
use crate::{
    library::{
        adding,
        arrival::{Added, Arrival},
        duplicates, games,
        index::Index,
        marking,
        records::GameRecord,
        search::{self, Query},
    },
    platform::{Clock, Decoder},
    reviews::queue,
    runtime::{events::Event, outbox::Outbox, parts::Part},
    store::{Store, transaction::Transaction},
};

/// What became of many games that were added at once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queued {
    pub new: usize,
    pub known: usize,
    /// The copies, in the order in which restoring them undoes their merges.
    pub merged: Vec<GameId>,
}

/// What the files of an upload hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Uploaded {
    pub games: usize,
    /// The index of each file that holds none, and why.
    pub skipped: Vec<(usize, ReadError)>,
    pub doubts: Vec<EncodingDoubt>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct BatchPage {
    pub total: usize,
    /// How many of them have been read so far, and of those, refused.
    pub read: usize,
    pub refused: usize,
    pub matching: usize,
    pub rows: Vec<BatchRow>,
    /// The first few refused games, wherever they are in the file.
    pub problems: Vec<BatchRow>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BatchRow {
    pub index: usize,
    pub heading: Heading,
    pub plies: usize,
    pub problem: Option<Problem>,
    pub warnings: Vec<Warning>,
}

#[derive(Serialize, Deserialize)]
pub enum Taken {
    Game {
        id: GameId,
        arrival: Arrival,
        warnings: Vec<Warning>,
    },
    /// A start with no moves, as a FEN.
    Position(String),
    /// A game with a move that cannot be played, as the payload of a link. It is not saved until it is corrected.
    Faulty(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// `None` if the batch has no such game.
    pub problem: Option<Problem>,
    pub readable_plies: usize,
}

/// How long to read before letting the engines' and the page's messages through.
const SLICE_MILLIS: u64 = 40;
const SLICES_AN_UPDATE: usize = 8;
const GAMES_AN_UPDATE: usize = 100;
const PROBLEMS_LISTED: usize = 50;

pub(crate) struct Batch {
    store: Rc<Store>,
    clock: Rc<dyn Clock>,
    decoder: Part<Decoder>,
    outbox: Outbox,
    /// The bytes of each file.
    upload: RefCell<Vec<Vec<u8>>>,
    current: RefCell<Rc<Contents>>,
}

#[derive(Default)]
struct Contents {
    player: Option<String>,
    text: String,
    games: Vec<Range<usize>>,
    /// Each with the text that a search looks through.
    rows: RefCell<Vec<(BatchRow, String)>>,
}

impl Contents {
    fn text_of(&self, index: usize) -> Option<&str> {
        self.text.get(self.games.get(index)?.clone())
    }

    fn read(&self, index: usize, letters: Option<Letters>) -> Option<Result<Reading, GameError>> {
        Some(read_game(self.text_of(index)?, letters))
    }

    fn list_next(&self) -> Option<()> {
        let index = self.rows.borrow().len();
        let row = match self.read(index, None)? {
            Ok(Reading { game, warnings }) => BatchRow {
                index,
                heading: Heading::of(&game.tags),
                plies: game.plies(),
                problem: None,
                warnings,
            },
            Err(bad) => BatchRow {
                index,
                heading: Heading::of(&bad.tags),
                plies: 0,
                problem: Some(bad.problem),
                warnings: Vec::new(),
            },
        };
        let text = search::text_of_heading(&row.heading);
        self.rows.borrow_mut().push((row, text));
        Some(())
    }
}

impl Batch {
    pub fn new(store: Rc<Store>, clock: Rc<dyn Clock>, decoder: Part<Decoder>, outbox: Outbox) -> Batch {
        Batch { store, clock, decoder, outbox, upload: RefCell::default(), current: RefCell::default() }
    }

    pub fn upload(&self, file: usize, offset: usize, bytes: Vec<u8>) {
        let mut files = self.upload.borrow_mut();
        if offset == 0 {
            files.truncate(file);
            files.push(bytes);
        } else if let Some(last) = files.last_mut() {
            last.extend(bytes);
        }
    }

    pub fn take_upload(&self) -> Vec<u8> {
        self.upload.take().pop().unwrap_or_default()
    }

    /// For games that are not meant for the library. The current batch stays.
    pub async fn take_files(&self, source: &Source) -> Files {
        Files::read(self.upload.take(), source, &self.decoder).await
    }

    pub async fn files_of(&self, text: String) -> Files {
        Files::read(vec![text.into_bytes()], &Source::Text, &self.decoder).await
    }

    pub async fn read_upload(self: &Rc<Self>, player: Option<String>, source: Source) -> Uploaded {
        let placeholder = Rc::<Contents>::default();
        self.current.replace(placeholder.clone());
        let Files { text, games, skipped, doubts } =
            Files::read(self.upload.take(), &source, &self.decoder).await;
        let contents = Rc::new(Contents { player, text, games, rows: RefCell::default() });
        let (games, batch) = (contents.games.len(), self.clone());
        // A later upload may have been read while the decoder was on its way.
        if Rc::ptr_eq(&placeholder, &self.current.borrow()) {
            self.current.replace(contents.clone());
            self.clock.spawn(Box::pin(async move { batch.list(contents).await }));
        }
        Uploaded { games, skipped, doubts }
    }

    pub async fn add(&self, game: Game, player: Option<String>) -> Added {
        let record = GameRecord { game: without_review(&game), added: self.clock.now(), player };
        let add = async |transaction: &mut Transaction| {
            adding::add(transaction, &mut Index::read(&self.store).await, record.clone()).await
        };
        match self.store.amend(add).await {
            Added { id, arrival: Arrival::New } if duplicates::has_twin(&self.store, &id).await => {
                Added { id, arrival: Arrival::Doubtful }
            }
            added => added,
        }
    }

    async fn list(&self, contents: Rc<Contents>) {
        for slice in 0.. {
            let deadline = self.clock.now() + SLICE_MILLIS;
            while self.clock.now() < deadline {
                if contents.list_next().is_none() {
                    return self.outbox.tell(Event::BatchGrew);
                }
            }
            if slice % SLICES_AN_UPDATE == 0 {
                self.outbox.tell(Event::BatchGrew);
            }
            self.clock.sleep(0).await;
            if !Rc::ptr_eq(&contents, &self.current.borrow()) {
                return;
            }
        }
    }

    pub fn search(&self, query: &str, limit: usize) -> BatchPage {
        let (contents, query) = (self.current.borrow(), Query::new(query));
        let rows = contents.rows.borrow();
        let matching = || rows.iter().filter(|(_, text)| query.matches(text)).map(|(row, _)| row);
        let refused = || rows.iter().map(|(row, _)| row).filter(|row| row.problem.is_some());
        BatchPage {
            total: contents.games.len(),
            read: rows.len(),
            refused: refused().count(),
            matching: matching().filter(|row| row.plies > 0).count(),
            rows: matching().filter(|row| row.problem.is_none()).take(limit).cloned().collect(),
            problems: refused().take(PROBLEMS_LISTED).cloned().collect(),
        }
    }

    pub async fn take(
        &self,
        index: usize,
        letters: Option<Letters>,
        up_to_problem: bool,
    ) -> Result<Taken, Refusal> {
        let contents = self.current.borrow().clone();
        let read = contents.read(index, letters);
        let Reading { game, warnings } = match read.ok_or(Refusal { problem: None, readable_plies: 0 })? {
            Ok(reading) => reading,
            Err(GameError { partial: Some(game), .. }) if up_to_problem => {
                Reading { game: *game, warnings: Vec::new() }
            }
            Err(bad) => {
                if let Some(game) =
                    contents.text_of(index).and_then(|text| read_as_far_as_legal(text, letters))
                {
                    return Ok(Taken::Faulty(payload::encode(&game)));
                }
                return Err(Refusal {
                    problem: Some(bad.problem),
                    readable_plies: bad.partial.map_or(0, |game| game.plies()),
                });
            }
        };
        if game.plies() == 0 {
            return Ok(Taken::Position(game.start().fen().to_string()));
        }
        let Added { id, arrival } = self.add(game, contents.player.clone()).await;
        // Pressing Review overrides an earlier cancellation of this game's review.
        self.store
            .amend(async |transaction| {
                marking::change(transaction, &id, |marks| marks.is_cancelled = false).await
            })
            .await;
        Ok(Taken::Game { id, arrival, warnings })
    }

    /// They are queued once all are saved, so that the engines do not slow the saving.
    pub async fn queue_all(&self, query: String, only: Option<Vec<usize>>) -> Queued {
        let (contents, query) = (self.current.borrow().clone(), Query::new(&query));
        let indexes = only.unwrap_or_else(|| {
            contents
                .rows
                .borrow()
                .iter()
                .filter(|(_, text)| query.matches(text))
                .map(|(row, _)| row.index)
                .collect()
        });
        let (mut index, mut all) = (Index::read(&self.store).await, Vec::<Added>::new());
        for lot in games::lots(&indexes) {
            let add = async |transaction: &mut Transaction| {
                let (mut results, added) = (Vec::new(), self.clock.now());
                for reading in lot.iter().filter_map(|&index| contents.read(index, None)?.ok()) {
                    if reading.game.plies() > 0 {
                        let record = GameRecord {
                            game: without_review(&reading.game),
                            added,
                            player: contents.player.clone(),
                        };
                        results.push(adding::add(transaction, &mut index, record).await);
                        let done = all.len() + results.len();
                        if done % GAMES_AN_UPDATE == 0 {
                            self.outbox.tell(Event::BatchSaved(done as f64 / indexes.len() as f64));
                        }
                    }
                }
                results
            };
            let results = self.store.amend(add).await;
            all.extend(results);
        }
        let (mut queued, mut seen, mut ids) = (Queued::default(), BTreeSet::new(), Vec::new());
        for Added { id, arrival } in all {
            match arrival {
                Arrival::New | Arrival::Doubtful | Arrival::Restored => queued.new += 1,
                Arrival::Known => queued.known += 1,
                Arrival::Merged { copy } => queued.merged.push(copy),
            }
            ids.extend(seen.insert(id.clone()).then_some(id));
        }
        queued.merged.reverse();
        self.store.amend(async |transaction| queue::append(transaction, &ids, self.clock.now()).await).await;
        queued
    }
}
