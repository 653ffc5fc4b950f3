//! Each kind of record, with its key. `docs/storage.md` describes them.

use std::{fmt, marker::PhantomData, str::FromStr};

use kibitz_core::{
    evaluations::Run,
    id::GameId,
    play::Match,
    storage::{self, BIN_PREFIX, Binned, GameRecord, HINT_PREFIX, Table},
    summary::Summary,
    training::{Card, Digest},
};

/// The records of a table whose keys are `prefix` and then a `Key`.
pub(crate) struct Typed<Key, Record> {
    pub table: Table,
    pub prefix: &'static str,
    kind: PhantomData<fn(Key) -> Record>,
}

const fn typed<Key, Record>(table: Table, prefix: &'static str) -> Typed<Key, Record> {
    Typed { table, prefix, kind: PhantomData }
}

pub(crate) const GAMES: Typed<GameId, GameRecord> = typed(Table::Games, "");
/// A game is in the library for as long as it has one of these.
pub(crate) const SUMMARIES: Typed<GameId, Summary> = typed(Table::Summaries, "");
pub(crate) const BIN: Typed<GameId, Binned> = typed(Table::Summaries, BIN_PREFIX);
pub(crate) const RUNS: Typed<String, Run> = typed(Table::Runs, "");
/// The lowest place goes first.
pub(crate) const QUEUE: Typed<GameId, u64> = typed(Table::Queue, "");
/// By FEN.
pub(crate) const BOARDS: Typed<String, GameRecord> = typed(Table::Boards, "");
pub(crate) const CARDS: Typed<CardKey, Card> = typed(Table::Cards, "");
/// How many hints have been given since the card was last answered.
pub(crate) const HINTS: Typed<CardKey, usize> = typed(Table::Cards, HINT_PREFIX);
pub(crate) const PLAY: Typed<String, Match> = typed(Table::Play, "");
pub(crate) const DIGESTS: Typed<GameId, Digest> = typed(Table::Digests, "");

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CardKey(pub GameId, pub usize);

impl fmt::Display for CardKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&storage::card_key(&self.0, self.1))
    }
}

impl FromStr for CardKey {
    type Err = ();

    fn from_str(key: &str) -> Result<CardKey, ()> {
        let (game, ply) = key.split_once('/').ok_or(())?;
        Ok(CardKey(game.parse().map_err(drop)?, ply.parse().map_err(drop)?))
    }
}
