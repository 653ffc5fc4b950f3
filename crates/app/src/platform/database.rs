use futures::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageFailure {
    Unavailable,
    Full,
    /// A later release, in another tab, has upgraded the database.
    Superseded,
}

/// A record's place is a table and a key. The features say what the tables hold.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Table {
    Games,
    Summaries,
    Runs,
    Queue,
    Boards,
    Cards,
    Play,
    Goals,
    Accounts,
    Profiles,
    Course,
    /// Whatever can be made again. It is in no backup.
    Digests,
}

impl Table {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it may be read whole to find some of its records. The runs are many times the size of the rest.
    pub fn is_small(self) -> bool {
        self != Table::Runs
    }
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

    /// `tell` is called when the database is closed from outside. Its argument is `None` if the database will reopen.
    fn on_close(&self, tell: Box<dyn Fn(Option<StorageFailure>)>);

    /// Makes a file of the pieces of a backup, and gives its address.
    fn publish(&self, pieces: &mut dyn Iterator<Item = String>) -> Option<String>;
}
