//! Everything that a user has stored, as one JSON document.

use std::{collections::BTreeMap, iter::once};

use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    library::records::{BIN, GameRecord},
    platform::database::Table,
    profiles::{from_settings::ProfilesInSettings, records::PROFILES},
    store::{
        migration::{FORMAT_VERSION, Stored, migrate},
        record::Schema,
    },
};

const FORMAT: &str = "kibitz-backup";

/// The JSON of each record, by table and key.
pub type Tables = BTreeMap<Table, BTreeMap<String, String>>;

#[derive(Debug, PartialEq, Eq)]
pub struct Backup {
    /// The page's own JSON.
    pub settings: String,
    /// Every record is sound, and of the current version.
    pub records: Tables,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BackupError {
    #[error("the file is not a Kibitz backup")]
    NotABackup,
    #[error("the file is cut short")]
    Truncated,
    #[error("the file is damaged at line {line}")]
    Damaged { line: usize },
    #[error("the backup is of format {0}, which is newer than this app")]
    Newer(u32),
    #[error("the record {key} in {table} is damaged")]
    BadRecord { table: String, key: String },
}

#[derive(Deserialize)]
struct Label {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Body<'a> {
    settings: serde_json::Map<String, serde_json::Value>,
    #[serde(borrow)]
    tables: BTreeMap<Table, BTreeMap<String, &'a RawValue>>,
}

impl Backup {
    /// Leaves out damaged records, which would spoil the whole file, and counts them.
    pub(crate) fn new(schema: Schema, settings: String, mut records: Tables) -> (Backup, usize) {
        let mut damaged = 0;
        for (table, rows) in &mut records {
            let before = rows.len();
            rows.retain(|key, record| schema.is_sound(*table, key, record));
            damaged += before - rows.len();
        }
        (Backup { settings, records }, damaged)
    }

    /// The file in pieces, with a record on each line, so that it need never be in memory twice.
    pub fn pieces(self) -> impl Iterator<Item = String> {
        let comma = |index: usize| if index > 0 { "," } else { "" };
        let head = format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{FORMAT_VERSION},\n\"settings\":{},\n\"tables\":{{",
            self.settings
        );
        let tables = self.records.into_iter().enumerate().flat_map(move |(index, (table, rows))| {
            let rows = rows.into_iter().enumerate().map(move |(index, (key, record))| {
                format!("{}\n{}:{record}", comma(index), serde_json::Value::from(key))
            });
            once(format!("{}\n\"{}\":{{", comma(index), table.name())).chain(rows).chain(once("}".to_owned()))
        });
        once(head).chain(tables).chain(once("}}\n".to_owned()))
    }

    /// Takes the file whole or not at all.
    pub(crate) fn read(schema: Schema, bytes: &[u8]) -> Result<Backup, BackupError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let is_ours = bytes.windows(FORMAT.len()).take(200).any(|window| window == FORMAT.as_bytes());
        let cause = |error: serde_json::Error| match error {
            _ if !is_ours => BackupError::NotABackup,
            error if error.is_eof() => BackupError::Truncated,
            error => BackupError::Damaged { line: error.line() },
        };
        let Label { format, version } = serde_json::from_slice(bytes).map_err(cause)?;
        if format != FORMAT || version == 0 {
            return Err(BackupError::NotABackup);
        } else if version > FORMAT_VERSION {
            return Err(BackupError::Newer(version));
        }

        let mut body: Body = serde_json::from_slice(bytes).map_err(cause)?;
        let mut records = Tables::new();
        for (table, rows) in body.tables {
            for (key, raw) in rows {
                let Stored { table, key, value } =
                    migrate(version, Stored { table, key, value: raw.get().to_owned() });
                if !schema.is_sound(table, &key, &value) {
                    return Err(BackupError::BadRecord { table: table.name().to_owned(), key });
                }
                records.entry(table).or_default().insert(key, value);
            }
        }
        let bad_profiles =
            |_| BackupError::BadRecord { table: "settings".to_owned(), key: "people".to_owned() };
        for profile in ProfilesInSettings::take(&mut body.settings).map_err(bad_profiles)?.into_profiles() {
            let (key, rows) =
                (format!("{}{}", PROFILES.prefix, profile.id), records.entry(PROFILES.table).or_default());
            let json = serde_json::to_string(&profile).map_err(bad_profiles)?;
            let merged = schema.merge(PROFILES.table, &key, rows.get(&key).map(String::as_str), &json);
            rows.extend(merged.map(|merged| (key, merged)));
        }
        add_missing_summaries(&mut records);
        Ok(Backup { settings: serde_json::Value::from(body.settings).to_string(), records })
    }
}

/// Makes a summary for each game that lacks one, since the library lists only games with a summary.
fn add_missing_summaries(records: &mut Tables) {
    let mut summaries = records.remove(&Table::Summaries).unwrap_or_default();
    for (key, record) in records.get(&Table::Games).into_iter().flatten() {
        let summarise = || {
            let summary =
                serde_json::from_str::<GameRecord>(record).ok()?.summary(key.parse::<GameId>().ok()?, None);
            Some((key.clone(), serde_json::to_string(&summary).ok()?))
        };
        if !summaries.contains_key(key) && !summaries.contains_key(&format!("{}{key}", BIN.prefix)) {
            summaries.extend(summarise());
        }
    }
    records.insert(Table::Summaries, summaries);
}
