//! What the app needs of its surroundings. The worker gives it the browser's, and the tests their own.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use kibitz_core::{
    engine::Build,
    pgn::{Decoded, ReadError},
    pool::{EngineId, Fault},
    storage::{Backup, Table},
    tablebase::Probe,
};

use crate::{
    App,
    calls::{Answer, Call},
    events::{EngineFailure, StorageFailure},
};

#[derive(Clone)]
pub struct Platform {
    pub database: Rc<dyn Database>,
    pub tabs: Rc<dyn Tabs>,
    pub clock: Rc<dyn Clock>,
    pub network: Rc<dyn Network>,
    pub engines: Rc<dyn Engines>,
    pub collator: Rc<dyn Collator>,
    pub parts: Rc<dyn Parts>,
}

pub type Router = for<'a> fn(&'a App, Call) -> LocalBoxFuture<'a, Answer>;
/// From a file's bytes, the user's region and the name of the encoding that they chose.
pub type Decoder = fn(&[u8], Option<&str>, Option<&str>) -> Result<Decoded, ReadError>;

/// Code that many visits do without, and that a browser fetches when it is first wanted. `None` if it could not.
pub trait Parts {
    /// [`App::route_occasional`].
    fn router(&self) -> LocalBoxFuture<'static, Option<Router>>;
    /// [`crate::decode`], with its tables of encodings.
    fn decoder(&self) -> LocalBoxFuture<'static, Option<Decoder>>;
    /// The endgame tables.
    fn tables(&self) -> LocalBoxFuture<'static, Option<Probe>>;
}

/// Keys with their JSON, in the order of the keys.
pub type Rows = Vec<(String, String)>;

/// Past so many reads of one table, it is faster to read it whole.
pub const MOST_READS_APART: usize = 256;

/// Those whose keys start with `prefix`.
pub fn rows_under<'a>(rows: &'a Rows, prefix: &str) -> &'a [(String, String)] {
    let (_, rest) = rows.split_at(rows.partition_point(|(key, _)| key.as_str() < prefix));
    rest.split_at(rest.partition_point(|(key, _)| key.starts_with(prefix))).0
}

/// What a table held under a prefix when a command read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read {
    pub table: Table,
    pub prefix: String,
    pub rows: Rows,
}

/// A record to put, or with no value, to delete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub table: Table,
    pub key: String,
    pub value: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commit {
    Done,
    /// Something that was read has changed since, and nothing was written.
    Conflict,
}

/// Tables of text under text keys, shared by every tab.
pub trait Database {
    fn scan<'a>(&'a self, table: Table, prefix: &'a str) -> LocalBoxFuture<'a, Result<Rows, StorageFailure>>;

    /// In one transaction: if every read still holds, makes all of the writes.
    fn commit<'a>(
        &'a self,
        reads: &'a [Read],
        writes: &'a [Write],
    ) -> LocalBoxFuture<'a, Result<Commit, StorageFailure>>;

    fn clear(&self) -> LocalBoxFuture<'_, Result<(), StorageFailure>>;

    /// `tell` is called if the database goes from under the app: with no failure, it will open again.
    fn on_close(&self, tell: Box<dyn Fn(Option<StorageFailure>)>);

    /// Makes a file of a backup, and gives its address.
    fn publish(&self, backup: Backup) -> Option<String>;
}

/// A lock, which is held until this is dropped. It ends as a future if another tab takes the lock away.
pub type Held = LocalBoxFuture<'static, ()>;

/// The app's other tabs.
pub trait Tabs {
    fn broadcast(&self, message: &str);

    fn listen(&self, hear: Box<dyn Fn(&str)>);

    /// Waits for the lock or, with `steal`, takes it from its holder. Dropping the future withdraws the request.
    fn lock(&self, name: &'static str, steal: bool) -> LocalBoxFuture<'static, Held>;
}

pub trait Clock {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;

    fn sleep(&self, millis: u32) -> LocalBoxFuture<'static, ()>;

    fn spawn(&self, task: LocalBoxFuture<'static, ()>);
}

pub trait Collator {
    /// In the alphabetical order of the language with this tag.
    fn sorted(&self, language: &str, texts: Vec<String>) -> Vec<String>;
}

/// Why a request got no whole answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReply {
    /// There is no network, or the answer was one that a page may not read.
    Unreachable,
    TimedOut,
    /// The answer began, and broke off.
    CutOff,
}

pub trait Network {
    /// The status and the text. Dropping the future ends the request.
    fn get(&self, url: &str, accept: &str) -> LocalBoxFuture<'static, Result<(u16, String), NoReply>>;

    /// The human-move model's weights. `progress` is told the share that has arrived.
    fn weights(&self, progress: Box<dyn Fn(f64)>) -> LocalBoxFuture<'static, Option<Vec<u8>>>;
}

/// Gets each line that an engine says, or why it will say no more.
pub type Listener = Box<dyn Fn(Result<String, Fault>)>;

/// An engine that cannot be made or reached just stays silent, which the pool notices.
pub trait Engines {
    /// How many to run.
    fn count(&self) -> usize;

    /// Those that the device may be able to run, the fastest first.
    fn builds(&self) -> Vec<Build>;

    /// Finds out whether they can run at all, and why not.
    fn check(&self) -> LocalBoxFuture<'static, Result<(), EngineFailure>>;

    fn start(&self, id: EngineId, build: Build, listener: Listener);

    fn send(&self, id: EngineId, command: &str);

    fn stop(&self, id: EngineId);
}
