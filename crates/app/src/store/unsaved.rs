//! Writes that the database refused, and that wait in memory.

use std::collections::BTreeMap;

use super::record::Schema;
use crate::platform::database::{Read, Table, Write};

struct Waiting {
    value: Option<String>,
    /// What the database held when the write was decided on.
    base: Option<String>,
}

#[derive(Default)]
pub(super) struct Unsaved(BTreeMap<(Table, String), Waiting>);

/// What the database held when a key was first read.
fn stored(reads: &[Read]) -> BTreeMap<(Table, &str), &String> {
    let rows = reads
        .iter()
        .rev()
        .flat_map(|read| read.rows.iter().map(|(key, value)| ((read.table, key.as_str()), value)));
    rows.collect()
}

impl Unsaved {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keys(&self) -> impl Iterator<Item = &(Table, String)> {
        self.0.keys()
    }

    pub fn from(&self, start: &(Table, String)) -> impl Iterator<Item = (&(Table, String), &Option<String>)> {
        self.0.range(start..).map(|(key, waiting)| (key, &waiting.value))
    }

    pub fn hold(&mut self, reads: &[Read], writes: Vec<Write>) {
        let stored = stored(reads);
        for Write { table, key, value } in writes {
            let base = stored.get(&(table, key.as_str())).copied().cloned();
            self.0.entry((table, key)).or_insert(Waiting { value: None, base }).value = value;
        }
    }

    pub fn forget(&mut self, saved: &[Write]) {
        for write in saved {
            self.0.remove(&(write.table, write.key.clone()));
        }
    }

    /// What it takes to save them, given what the database holds now. Another tab's changes are not undone.
    pub fn settle(&self, schema: Schema, reads: &[Read]) -> Vec<Write> {
        let stored = stored(reads);
        let write = |((table, key), Waiting { value, base }): (&(Table, String), &Waiting)| {
            let value = match (stored.get(&(*table, key.as_str())).copied().cloned(), value) {
                (now, value) if now == *base => value.clone(),
                (Some(now), Some(value)) => Some(schema.merge(*table, key, Some(&now), value)?),
                _ => return None,
            };
            Some(Write { table: *table, key: key.clone(), value })
        };
        self.0.iter().filter_map(write).collect()
    }
}
