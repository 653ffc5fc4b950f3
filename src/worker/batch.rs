//! The text that the user last brought, with one game in it or thousands.

use std::{cell::RefCell, ops::Range, rc::Rc};

use gloo_timers::future::TimeoutFuture;
use kibitz_core::{
    id::GameId,
    pgn::{self, GameError, Letters, ReadError, Reading},
    search::Query,
    summary::Heading,
};
use kibitz_web::{
    calls::{BatchPage, BatchRow, QueueBatch, Refusal, TakeGame, Taken, Upload},
    events::Event,
};
use wasm_bindgen_futures::spawn_local;

use crate::{device, library::Library, outbox::Outbox};

/// How long to read before letting the engines' and the page's messages through.
const SLICE_MILLIS: u64 = 40;
const SLICES_AN_UPDATE: usize = 8;
const PROBLEMS_LISTED: usize = 50;
const GAMES_A_TRANSACTION: usize = 100;

pub struct Batch {
    library: &'static Library,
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
    fn read(&self, index: usize, letters: Option<Letters>) -> Option<Result<Reading, GameError>> {
        Some(pgn::read_game(self.text.get(self.games.get(index)?.clone())?, letters))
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
        let text = row.heading.search_text();
        self.rows.borrow_mut().push((row, text));
        Some(())
    }
}

impl Batch {
    pub fn new(library: &'static Library, outbox: Outbox) -> Batch {
        Batch { library, outbox, upload: RefCell::default(), current: RefCell::default() }
    }

    pub fn upload(&self, Upload { file, offset, bytes }: Upload) {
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

    pub fn read_upload(&'static self, player: Option<String>) -> Result<usize, ReadError> {
        self.current.take();
        // Each file has its own encoding, and no game runs on into the next file.
        let (mut text, mut games) = (String::new(), Vec::new());
        for bytes in self.upload.take() {
            let file = pgn::decode(&bytes)?;
            drop(bytes);
            games.extend(
                pgn::split(&file)?.into_iter().map(|game| game.start + text.len()..game.end + text.len()),
            );
            if text.is_empty() { text = file } else { text += &file }
        }
        let contents = Rc::new(Contents { player, text, games, rows: RefCell::default() });
        let count = contents.games.len();
        self.current.replace(contents.clone());
        spawn_local(self.list(contents));
        Ok(count)
    }

    async fn list(&self, contents: Rc<Contents>) {
        for slice in 0.. {
            let deadline = device::now() + SLICE_MILLIS;
            while device::now() < deadline {
                if contents.list_next().is_none() {
                    return self.outbox.tell(Event::BatchGrew);
                }
            }
            if slice % SLICES_AN_UPDATE == 0 {
                self.outbox.tell(Event::BatchGrew);
            }
            TimeoutFuture::new(0).await;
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

    pub async fn take(&self, TakeGame { index, letters, up_to_problem }: TakeGame) -> Result<Taken, Refusal> {
        let contents = self.current.borrow().clone();
        let read = contents.read(index, letters);
        let Reading { game, warnings } = match read.ok_or(Refusal { problem: None, readable_plies: 0 })? {
            Ok(reading) => reading,
            Err(GameError { partial: Some(game), .. }) if up_to_problem => {
                Reading { game: *game, warnings: Vec::new() }
            }
            Err(bad) => {
                return Err(Refusal {
                    problem: Some(bad.problem),
                    readable_plies: bad.partial.map_or(0, |game| game.plies()),
                });
            }
        };
        if game.plies() == 0 {
            return Ok(Taken::Position(game.start().fen().to_string()));
        }
        Ok(Taken::Game { id: self.library.add(&game, contents.player.clone()).await, warnings })
    }

    pub async fn save_all(&self, QueueBatch { query, only }: QueueBatch) -> Vec<GameId> {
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
        let mut ids = Vec::new();
        for chunk in indexes.chunks(GAMES_A_TRANSACTION) {
            let mut writes = Vec::new();
            for reading in chunk.iter().filter_map(|&index| contents.read(index, None)?.ok()) {
                if reading.game.plies() > 0 {
                    let (id, own) = self.library.prepare(&reading.game, contents.player.clone()).await;
                    ids.push(id);
                    writes.extend(own);
                }
            }
            self.library.store.write(writes).await;
        }
        ids
    }
}
