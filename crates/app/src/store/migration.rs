//! Bringing records of an earlier format up to date, in the database and in backups alike.

use serde_json::{Value, json};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::platform::database::Table;

/// A record where it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored<Json = String> {
    pub table: Table,
    pub key: String,
    pub value: Json,
}

/// Rewrites or moves one record for the next version.
type Step = fn(&mut Stored<Value>);

/// The step at index `n` takes version `n + 1` to `n + 2`. A step never changes once it is released.
const STEPS: &[Step] = &[
    // Version 2 only adds kinds of record, which version 1 would take for damage.
    |_| {},
    |record| account_to_version_3(record.table, &mut record.value),
    to_version_4,
];

/// Version 2 kept one resume time for all of an account's speeds, which lost games. That time is no longer
/// trusted, so the next check fetches them all again. Version 2's Bullet also included Lichess's UltraBullet.
fn account_to_version_3(table: Table, record: &mut Value) {
    let is_account =
        |fields: &&mut serde_json::Map<_, _>| table == Table::Play && fields.contains_key("speeds");
    let Some(account) = record.as_object_mut().filter(is_account) else { return };
    let since = account.remove("since");
    account.remove("daily_since");
    account.insert("followed".into(), json!({ "no_later_than": since }));
    if record["site"] == "Lichess"
        && let Some(speeds) =
            record["speeds"].as_array_mut().filter(|speeds| speeds.contains(&"Bullet".into()))
    {
        speeds.insert(0, "UltraBullet".into());
    }
}

/// Version 4 has tables for accounts, for goals and for the course, and the key of an account names its profile. Its search ignores all accents.
///
/// It also has the profiles, which come from the settings: see [`crate::profiles::from_settings`].
fn to_version_4(record: &mut Stored<Value>) {
    match (record.table, record.key.split_once('/')) {
        (Table::Cards, Some(("goals", key))) => (record.table, record.key) = (Table::Goals, key.to_owned()),
        (Table::Digests, Some(("words", _))) => {
            if let Value::String(words) = &mut record.value {
                *words = words.nfd().filter(|letter| !is_combining_mark(*letter)).collect();
            }
        }
        (Table::Play, Some(("accounts", key))) => {
            let mut parts = Vec::from_iter(key.split('/').take(2));
            parts.extend(record.value["profile"].as_str().filter(|profile| !profile.is_empty()));
            (record.table, record.key) = (Table::Accounts, parts.join("/"));
            record.value.as_object_mut().map(|account| account.remove("is_dormant"));
        }
        _ => {}
    }
}

/// Of both the database and the backup.
pub const FORMAT_VERSION: u32 = STEPS.len() as u32 + 1;

/// The record as the current version stores it. One that is not JSON stays as it is.
pub fn migrate(from_version: u32, record: Stored) -> Stored {
    apply(STEPS, from_version, record)
}

fn apply(steps: &[Step], from_version: u32, record: Stored) -> Stored {
    let due = steps.get(from_version.saturating_sub(1) as usize..).unwrap_or_default();
    if due.is_empty() {
        return record;
    }
    let Ok(before) = serde_json::from_str::<Value>(&record.value) else { return record };
    let mut new = Stored { table: record.table, key: record.key, value: before.clone() };
    due.iter().for_each(|step| step(&mut new));
    let value = if new.value == before { record.value } else { new.value.to_string() };
    Stored { table: new.table, key: new.key, value }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(table: Table, key: &str, value: &str) -> Stored {
        Stored { table, key: key.to_owned(), value: value.to_owned() }
    }

    #[test]
    fn a_record_takes_the_steps_after_its_version_in_order() {
        let steps: [Step; 2] =
            [|own| own.value["n"] = "first".into(), |own| own.value["m"] = own.value["n"].take()];
        let from = |version, value| apply(&steps, version, stored(Table::Games, "", value)).value;
        assert_eq!(
            [1, 2, 3].map(|version| from(version, r#"{"n":0}"#)),
            [r#"{"m":"first","n":null}"#, r#"{"m":0,"n":null}"#, r#"{"n":0}"#]
        );
        assert_eq!(from(1, "damaged"), "damaged");
    }

    #[test]
    fn the_words_of_a_note_are_still_found() {
        let words = |text| stored(Table::Digests, "words/a1", text);
        assert_eq!(migrate(3, words(r#""ngọc""#)), words(r#""ngoc""#));
    }

    #[test]
    fn an_account_gets_the_key_of_its_profile_whichever_it_had() {
        for key in ["accounts/Lichess/ada", "accounts/Lichess/ada/7f"] {
            let old = stored(Table::Play, key, r#"{"is_dormant":true,"profile":"7f"}"#);
            assert_eq!(migrate(3, old), stored(Table::Accounts, "Lichess/ada/7f", r#"{"profile":"7f"}"#));
        }
    }
}
