use std::{cell::RefCell, collections::BTreeMap, fmt::Display, rc::Rc, str::FromStr};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    record::{Record, Schema},
    unsaved::Unsaved,
};
use crate::platform::database::{
    Database, MOST_READS_APART, Read, Rows, StorageFailure, Table, Write, rows_under,
};

/// A record that is there but cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Damaged;

/// Reads, and the writes that were decided on them. It sees its own writes, and what waits in memory.
pub(crate) struct Transaction {
    pub schema: Schema,
    database: Rc<dyn Database>,
    unsaved: Rc<RefCell<Unsaved>>,
    pub(super) reads: Vec<Read>,
    /// How often each table has been asked.
    asked: BTreeMap<Table, usize>,
    /// The tables that were asked so often that they have been fetched whole.
    whole: BTreeMap<Table, Rows>,
    writes: BTreeMap<(Table, String), Option<String>>,
    /// Why the database could not be read, so that only memory was.
    pub blind: Option<StorageFailure>,
    /// Whether its writes may wait in memory if the database refuses them.
    pub may_wait: bool,
}

/// Puts the changes whose keys fall under `prefix` over `rows`.
fn overlay<'a>(
    rows: &mut BTreeMap<String, String>,
    (table, prefix): (Table, &str),
    from_prefix: impl Iterator<Item = (&'a (Table, String), &'a Option<String>)>,
) {
    for ((_, key), value) in
        from_prefix.take_while(|((own, key), _)| *own == table && key.starts_with(prefix))
    {
        match value {
            Some(value) => rows.insert(key.clone(), value.clone()),
            None => rows.remove(key),
        };
    }
}

impl Transaction {
    pub(super) fn new(
        schema: Schema,
        database: Rc<dyn Database>,
        unsaved: Rc<RefCell<Unsaved>>,
    ) -> Transaction {
        Transaction {
            schema,
            database,
            unsaved,
            reads: Vec::new(),
            asked: BTreeMap::new(),
            whole: BTreeMap::new(),
            writes: BTreeMap::new(),
            blind: None,
            may_wait: false,
        }
    }

    async fn stored(&mut self, table: Table, prefix: &str) -> Result<Rows, StorageFailure> {
        let asked = self.asked.entry(table).or_default();
        *asked += 1;
        if *asked == MOST_READS_APART && table.is_small() {
            self.whole.insert(table, self.database.scan(table, "").await?);
        }
        match self.whole.get(&table) {
            Some(rows) => Ok(rows_under(rows, prefix).to_vec()),
            None => self.database.scan(table, prefix).await,
        }
    }

    /// The JSON of the records whose keys start with `prefix`.
    pub async fn scan(&mut self, table: Table, prefix: &str) -> BTreeMap<String, String> {
        let mut rows = match self.stored(table, prefix).await {
            Ok(rows) => {
                self.reads.push(Read { table, prefix: prefix.to_owned(), rows: rows.clone() });
                rows.into_iter().collect()
            }
            Err(failure) => {
                self.blind = Some(failure);
                BTreeMap::new()
            }
        };
        let start = (table, prefix.to_owned());
        overlay(&mut rows, (table, prefix), self.unsaved.borrow().from(&start));
        overlay(&mut rows, (table, prefix), self.writes.range(start..));
        rows
    }

    pub fn set(&mut self, table: Table, key: String, value: Option<String>) {
        self.writes.insert((table, key), value);
    }

    pub(super) fn writes(&self) -> Vec<Write> {
        let write = |((table, key), value): (&(Table, String), &Option<String>)| Write {
            table: *table,
            key: key.clone(),
            value: value.clone(),
        };
        self.writes.iter().map(write).collect()
    }

    pub async fn get<Key: Display, Value: DeserializeOwned>(
        &mut self,
        kind: Record<Key, Value>,
        key: &Key,
    ) -> Result<Option<Value>, Damaged> {
        let key = format!("{}{key}", kind.prefix);
        let text = self.scan(kind.table, &key).await.remove(&key);
        text.map(|text| serde_json::from_str(&text).map_err(|_| Damaged)).transpose()
    }

    /// A damaged record counts as missing.
    pub async fn find<Key: Display, Value: DeserializeOwned>(
        &mut self,
        kind: Record<Key, Value>,
        key: &Key,
    ) -> Option<Value> {
        self.get(kind, key).await.ok().flatten()
    }

    /// Those whose keys start with `prefix`, in the order of their keys.
    pub async fn all<Key: FromStr, Value: DeserializeOwned>(
        &mut self,
        kind: Record<Key, Value>,
        prefix: &str,
    ) -> Vec<(Key, Result<Value, Damaged>)> {
        let rows = self.scan(kind.table, &format!("{}{prefix}", kind.prefix)).await;
        let read = |(key, text): (String, String)| {
            Some((
                key.strip_prefix(kind.prefix)?.parse().ok()?,
                serde_json::from_str(&text).map_err(|_| Damaged),
            ))
        };
        rows.into_iter().filter_map(read).collect()
    }

    /// Like [`Transaction::all`], without the damaged ones.
    pub async fn sound<Key: FromStr, Value: DeserializeOwned>(
        &mut self,
        kind: Record<Key, Value>,
        prefix: &str,
    ) -> Vec<(Key, Value)> {
        self.all(kind, prefix)
            .await
            .into_iter()
            .filter_map(|(key, record)| Some((key, record.ok()?)))
            .collect()
    }

    pub fn put<Key: Display, Value: Serialize>(
        &mut self,
        kind: Record<Key, Value>,
        key: &Key,
        record: &Value,
    ) {
        self.set(
            kind.table,
            format!("{}{key}", kind.prefix),
            Some(serde_json::to_string(record).unwrap_or_default()),
        );
    }

    pub fn delete<Key: Display, Value>(&mut self, kind: Record<Key, Value>, key: &Key) {
        self.set(kind.table, format!("{}{key}", kind.prefix), None);
    }

    pub async fn delete_all<Key, Value>(&mut self, kind: Record<Key, Value>, prefix: &str) {
        for key in self.scan(kind.table, &format!("{}{prefix}", kind.prefix)).await.into_keys() {
            self.set(kind.table, key, None);
        }
    }
}
