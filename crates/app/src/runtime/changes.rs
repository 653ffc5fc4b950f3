use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::platform::database::Table;

/// With more keys than this, a notice names only their tables.
const MOST_KEYS: usize = 100;

/// What a transaction wrote. An empty key stands for its whole table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes(BTreeSet<(Table, String)>);

impl Changes {
    pub(crate) fn of(keys: impl IntoIterator<Item = (Table, String)>) -> Changes {
        let keys: BTreeSet<(Table, String)> = keys.into_iter().collect();
        match keys.len() {
            ..=MOST_KEYS => Changes(keys),
            _ => Changes(keys.into_iter().map(|(table, _)| (table, String::new())).collect()),
        }
    }

    pub(crate) fn everything() -> Changes {
        Changes::of(Table::VARIANTS.iter().map(|&table| (table, String::new())))
    }

    pub(crate) fn keys(&self, table: Table) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(own, _)| *own == table).map(|(_, key)| key.as_str())
    }

    /// Whether a record of `table` whose key starts with `prefix` and then `start` may have changed.
    pub(crate) fn touch(&self, table: Table, prefix: &str, start: &str) -> bool {
        self.keys(table)
            .any(|key| key.is_empty() || key.strip_prefix(prefix).is_some_and(|own| own.starts_with(start)))
    }
}
