//! The text that the user last brought, with one game in it or thousands.

use std::{cell::RefCell, collections::BTreeSet, ops::Range, rc::Rc};

use kibitz_core::{
    game::Game,
    id::GameId,
    pgn::{self, GameError, Letters, ReadError, Reading},
    search::Query,
    share,
    storage::GameRecord,
    summary::Heading,
};

use crate::{
    calls::{QueueBatch, TakeGame, Upload},
    events::Event,
    library::{self, GAMES_A_TRANSACTION, Index},
    outbox::Outbox,
    platform::{Clock, Parts, Platform},
    replies::{BatchPage, BatchRow, Refusal, Taken, Uploaded},
    reviews::queue,
    store::{Store, Transaction},
};

/// How long to read before letting the engines' and the page's messages through.
const SLICE_MILLIS: u64 = 40;
const SLICES_AN_UPDATE: usize = 8;
const PROBLEMS_LISTED: usize = 50;

pub(crate) struct Batch {
    store: Rc<Store>,
    clock: Rc<dyn Clock>,
    parts: Rc<dyn Parts>,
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
        Some(pgn::read_game(self.text_of(index)?, letters))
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

/// Among other files, prose that only looks like a game for a move or two is no game.
fn read_file(text: String, is_alone: bool) -> Result<(String, Vec<Range<usize>>), ReadError> {
    let games = pgn::split(&text)?;
    let is_game = |game: &Range<usize>| match pgn::read_game(&text[game.clone()], None) {
        Ok(_) => true,
        Err(bad) => bad.tags.iter().next().is_some() || bad.partial.is_some_and(|game| game.plies() > 2),
    };
    if is_alone || games.iter().any(is_game) { Ok((text, games)) } else { Err(ReadError::NoGame) }
}

impl Batch {
    pub fn new(store: Rc<Store>, platform: &Platform, outbox: Outbox) -> Batch {
        let (clock, parts) = (platform.clock.clone(), platform.parts.clone());
        Batch { store, clock, parts, outbox, upload: RefCell::default(), current: RefCell::default() }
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

    /// A file that holds no game spoils none of the others.
    pub async fn read_upload(self: &Rc<Self>, player: Option<String>) -> Uploaded {
        let placeholder = Rc::<Contents>::default();
        self.current.replace(placeholder.clone());
        // Each file has its own encoding, and no game runs on into the next file.
        let (mut text, mut games, mut skipped) = (String::new(), Vec::new(), Vec::new());
        let files = self.upload.take();
        let is_alone = files.len() == 1;
        for (index, bytes) in files.into_iter().enumerate() {
            let decoded = match pgn::plain_text(bytes) {
                Ok(text) => Ok(text),
                Err(bytes) => self.parts.decoder().await(bytes),
            };
            match decoded.and_then(|text| read_file(text, is_alone)) {
                Ok((file, own)) => {
                    games.extend(own.into_iter().map(|game| game.start + text.len()..game.end + text.len()));
                    if text.is_empty() { text = file } else { text += &file }
                }
                Err(error) => skipped.push((index, error)),
            }
        }
        let contents = Rc::new(Contents { player, text, games, rows: RefCell::default() });
        let (games, batch) = (contents.games.len(), self.clone());
        // A later upload may have been read while the decoder was on its way.
        if Rc::ptr_eq(&placeholder, &self.current.borrow()) {
            self.current.replace(contents.clone());
            self.clock.spawn(Box::pin(async move { batch.list(contents).await }));
        }
        Uploaded { games, skipped }
    }

    pub async fn add(&self, game: Game, player: Option<String>) -> GameId {
        let record = GameRecord { game, added: self.clock.now(), player };
        let add = async |transaction: &mut Transaction| {
            library::add(transaction, &mut Index::read(&self.store).await, record.clone()).await
        };
        self.store.amend(add).await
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

    pub async fn take(&self, TakeGame { index, letters, up_to_problem }: TakeGame) -> Result<Taken, Refusal> {
        let contents = self.current.borrow().clone();
        let read = contents.read(index, letters);
        let Reading { game, warnings } = match read.ok_or(Refusal { problem: None, readable_plies: 0 })? {
            Ok(reading) => reading,
            Err(GameError { partial: Some(game), .. }) if up_to_problem => {
                Reading { game: *game, warnings: Vec::new() }
            }
            Err(bad) => {
                if let Some(game) =
                    contents.text_of(index).and_then(|text| pgn::read_as_far_as_legal(text, letters))
                {
                    return Ok(Taken::Faulty(share::encode(&game)));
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
        Ok(Taken::Game { id: self.add(game, contents.player.clone()).await, warnings })
    }

    /// Each game is saved and queued in one step, so that none is left out of the queue by a crash.
    pub async fn queue_all(&self, QueueBatch { query, only }: QueueBatch) -> usize {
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
        let (mut index, mut all) = (Index::read(&self.store).await, BTreeSet::new());
        for chunk in indexes.chunks(GAMES_A_TRANSACTION) {
            let readings = chunk.iter().filter_map(|&index| contents.read(index, None)?.ok());
            let games: Vec<Game> =
                readings.map(|reading| reading.game).filter(|game| game.plies() > 0).collect();
            let add = async |transaction: &mut Transaction| {
                let (mut ids, added) = (Vec::new(), self.clock.now());
                for game in &games {
                    let record = GameRecord { game: game.clone(), added, player: contents.player.clone() };
                    ids.push(library::add(transaction, &mut index, record).await);
                }
                queue::append(transaction, &ids, added).await;
                ids
            };
            all.extend(self.store.amend(add).await);
        }
        all.len()
    }
}
