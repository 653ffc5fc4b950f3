//! How a feature declares what it stores. `docs/storage.md` describes each record.

use std::{marker::PhantomData, str::FromStr};

use kibitz_review::id::GameId;
use serde::{Serialize, de::DeserializeOwned};

use crate::{platform::database::Table, runtime::changes::Changes};

/// One kind of record: the values in `table` whose keys are `prefix` and then a `Key`.
pub(crate) struct Record<Key, Value> {
    pub table: Table,
    pub prefix: &'static str,
    owner: Owner,
    fits_key: fn(&Value, &Key) -> bool,
    merge: fn(Value, Value) -> Option<Value>,
    remains: fn(&Value) -> Option<Value>,
    hand_over: fn(&mut Value, &GameId),
    profile: Option<fn(&Key, &Value) -> String>,
    key: PhantomData<fn(Key)>,
}

/// What a record belongs to, and so what deleting or changing a game does to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    /// The library leaves it alone.
    Nobody,
    /// Its key is a game's id, and it is deleted with that game.
    Game,
    /// The same, and it is also dropped whenever that game or its review changes, to be made again.
    Review,
    /// Its key is a `CardKey`. It follows its position through corrections and merges, and is deleted with the game.
    Move,
}

impl<Key, Value> Clone for Record<Key, Value> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Key, Value> Copy for Record<Key, Value> {}

impl<Key, Value> Record<Key, Value> {
    /// Of two copies the one on this device stands, unless [`Record::merged`] says otherwise.
    pub const fn new(table: Table, prefix: &'static str, owner: Owner) -> Self {
        Record {
            table,
            prefix,
            owner,
            fits_key: |_, _| true,
            merge: |_, _| None,
            remains: |_| None,
            hand_over: |_, _| (),
            profile: None,
            key: PhantomData,
        }
    }

    /// A check beyond the types of its key and its value.
    pub const fn checked(self, fits_key: fn(&Value, &Key) -> bool) -> Self {
        Record { fits_key, ..self }
    }

    /// What to store of ours and theirs, when a backup, another tab or a copy of the game has one too. `None` keeps ours.
    pub const fn merged(self, merge: fn(Value, Value) -> Option<Value>) -> Self {
        Record { merge, ..self }
    }

    /// What is kept of a move's record once its game has been deleted for good.
    pub const fn leaving(self, remains: fn(&Value) -> Option<Value>) -> Self {
        Record { remains, ..self }
    }

    /// How a move's record changes when another game takes it over.
    pub const fn handed_over(self, hand_over: fn(&mut Value, &GameId)) -> Self {
        Record { hand_over, ..self }
    }

    /// The id of the profile that it goes with, when that is deleted for good.
    pub const fn of_profile(self, profile: fn(&Key, &Value) -> String) -> Self {
        Record { profile: Some(profile), ..self }
    }

    /// Whether one of these may have changed.
    pub fn is_in(self, changes: &Changes) -> bool {
        changes.touch(self.table, self.prefix, "")
    }

    /// Whether one whose key starts with `key` may have changed.
    pub fn is_in_at(self, changes: &Changes, key: &str) -> bool {
        changes.touch(self.table, self.prefix, key)
    }
}

/// A [`Record`] of any type, whose values are JSON.
pub(crate) trait AnyRecord {
    fn table(&self) -> Table;
    fn prefix(&self) -> &'static str;
    fn owner(&self) -> Owner;
    fn is_sound(&self, key: &str, value: &str) -> bool;
    fn merge(&self, ours: &str, theirs: &str) -> Option<String>;
    fn remains(&self, value: &str) -> Option<String>;
    fn handed_to(&self, value: &str, game: &GameId) -> Option<String>;
    fn has_profile(&self) -> bool;
    fn profile(&self, key: &str, value: &str) -> Option<String>;
}

fn read<Value: DeserializeOwned>(json: &str) -> Option<Value> {
    serde_json::from_str(json).ok()
}

impl<Key: FromStr, Value: Serialize + DeserializeOwned> AnyRecord for Record<Key, Value> {
    fn table(&self) -> Table {
        self.table
    }

    fn prefix(&self) -> &'static str {
        self.prefix
    }

    fn owner(&self) -> Owner {
        self.owner
    }

    fn is_sound(&self, key: &str, value: &str) -> bool {
        let key = key.strip_prefix(self.prefix).and_then(|key| key.parse().ok());
        key.zip(read(value)).is_some_and(|(key, value)| (self.fits_key)(&value, &key))
    }

    fn merge(&self, ours: &str, theirs: &str) -> Option<String> {
        serde_json::to_string(&(self.merge)(read(ours)?, read(theirs)?)?).ok()
    }

    fn remains(&self, value: &str) -> Option<String> {
        serde_json::to_string(&(self.remains)(&read(value)?)?).ok()
    }

    fn handed_to(&self, value: &str, game: &GameId) -> Option<String> {
        let mut value = read(value)?;
        (self.hand_over)(&mut value, game);
        serde_json::to_string(&value).ok()
    }

    fn has_profile(&self) -> bool {
        self.profile.is_some()
    }

    fn profile(&self, key: &str, value: &str) -> Option<String> {
        Some(self.profile?(&key.strip_prefix(self.prefix)?.parse().ok()?, &read(value)?))
    }
}

pub(crate) type Records = &'static [&'static dyn AnyRecord];

/// Declares a feature's records as constants, and `ALL` as their list.
macro_rules! records {
    ($($(#[$doc:meta])* $name:ident: $key:ty => $value:ty = $record:expr;)*) => {
        $($(#[$doc])* pub(crate) const $name: $crate::store::record::Record<$key, $value> = $record;)*
        pub(super) const ALL: $crate::store::record::Records = &[$(&$name),*];
    };
}

pub(crate) use records;

/// The records of every feature.
#[derive(Clone, Copy)]
pub(crate) struct Schema(pub &'static [Records]);

impl Schema {
    fn all(self) -> impl Iterator<Item = &'static dyn AnyRecord> {
        self.0.iter().copied().flatten().copied()
    }

    pub fn owned_by(self, owner: Owner) -> impl Iterator<Item = &'static dyn AnyRecord> {
        self.all().filter(move |record| record.owner() == owner)
    }

    pub fn of_profiles(self) -> impl Iterator<Item = &'static dyn AnyRecord> {
        self.all().filter(|record| record.has_profile())
    }

    fn record_at(self, table: Table, key: &str) -> Option<&'static dyn AnyRecord> {
        let fitting = self.all().filter(|record| record.table() == table && key.starts_with(record.prefix()));
        fitting.max_by_key(|record| record.prefix().len())
    }

    pub fn is_sound(self, table: Table, key: &str, value: &str) -> bool {
        self.record_at(table, key).is_some_and(|record| record.is_sound(key, value))
    }

    /// What to store when `theirs` comes for a key that holds `ours`. `None` keeps ours.
    pub fn merge(self, table: Table, key: &str, ours: Option<&str>, theirs: &str) -> Option<String> {
        match ours {
            Some(ours) if ours == theirs => None,
            Some(ours) if self.is_sound(table, key, ours) => self.record_at(table, key)?.merge(ours, theirs),
            _ => Some(theirs.to_owned()),
        }
    }
}
