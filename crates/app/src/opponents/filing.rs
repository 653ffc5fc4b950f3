//! Putting games into an opponent's file, and removing a file.

use std::{cmp::Reverse, collections::BTreeMap};

use kibitz_pgn::{error::ReadError, read::read_game};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use shakmaty::Color;

use super::{
    Opponents,
    dossier::{Dossier, Sketch},
    records::DOSSIERS,
};
use crate::{
    import::files::Source, platform::database::StorageFailure, sites::site::Site,
    store::transaction::Transaction,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filed {
    pub key: String,
    /// All that the file now has.
    pub games: usize,
    /// Those that could not be read, do not begin as usual, or are other people's.
    pub left_out: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NotFiled {
    Unread(ReadError),
    NoGames,
    /// The name is in no game or, with none given, no player has the most. With the commonest players.
    WhichPlayer(Vec<String>),
    Storage(StorageFailure),
}

fn key_of(site: Option<Site>, name: &str) -> String {
    let hash = Sha256::digest(format!("{}/{}", site.map_or("", Site::name), name.to_lowercase()));
    hash.iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

/// Each player's name as it first comes, and their games. The busiest is first.
fn by_player<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<(String, Vec<Sketch>)> {
    let mut players = BTreeMap::<String, (String, Vec<Sketch>)>::new();
    for game in texts.flat_map(|text| read_game(text, None)).map(|reading| reading.game) {
        for (name, sketch) in
            Color::ALL.into_iter().filter_map(|side| game.tags.player(side).zip(Sketch::of(&game, side)))
        {
            players
                .entry(name.to_lowercase())
                .or_insert_with(|| (name.to_owned(), Vec::new()))
                .1
                .push(sketch);
        }
    }
    let mut players = Vec::from_iter(players.into_values());
    players.sort_by_key(|(_, games)| Reverse(games.len()));
    players
}

impl Opponents {
    /// With no `name`, they are the games of the player who is in most of them.
    pub(super) async fn file<'a>(
        &self,
        site: Option<Site>,
        name: &str,
        texts: impl Iterator<Item = &'a str>,
    ) -> Result<Filed, NotFiled> {
        let mut count = 0;
        let mut players = by_player(texts.inspect(|_| count += 1));
        let found = match &players[..] {
            [] => return Err(NotFiled::NoGames),
            _ if !name.trim().is_empty() => {
                players.iter().position(|(own, _)| own.to_lowercase() == name.trim().to_lowercase())
            }
            [(_, most), rest @ ..] => {
                rest.first().is_none_or(|(_, next)| next.len() < most.len()).then_some(0)
            }
        };
        let Some(index) = found else {
            return Err(NotFiled::WhichPlayer(players.into_iter().take(3).map(|(name, _)| name).collect()));
        };
        let (name, games) = players.swap_remove(index);
        let key = key_of(site, &name);
        let add = async |transaction: &mut Transaction| {
            let fresh = || Dossier { name: name.clone(), site, games: Vec::new() };
            let mut dossier = transaction.find(DOSSIERS, &key).await.unwrap_or_else(fresh);
            dossier.add(games.clone());
            transaction.put(DOSSIERS, &key, &dossier);
            dossier.games.len()
        };
        let total = self.store.transact(add).await.map_err(NotFiled::Storage)?;
        Ok(Filed { key, games: total, left_out: usize::saturating_sub(count, games.len()) })
    }

    pub(super) async fn file_upload(&self, name: &str, source: &Source) -> Result<Filed, NotFiled> {
        let files = self.repertoires.batch.take_files(source).await;
        match files.skipped.first().filter(|_| files.games.is_empty()) {
            Some((_, error)) => Err(NotFiled::Unread(*error)),
            None => self.file(None, name, files.texts()).await,
        }
    }

    /// Gives the file as text, with which [`Opponents::put_back`] undoes it.
    pub(super) async fn remove(&self, key: &String) -> Result<Option<String>, StorageFailure> {
        let remove = async |transaction: &mut Transaction| {
            let dossier = transaction.find(DOSSIERS, key).await;
            transaction.delete(DOSSIERS, key);
            serde_json::to_string(&dossier?).ok()
        };
        self.store.transact(remove).await
    }

    pub(super) async fn put_back(&self, text: &str) -> Option<()> {
        let removed: Dossier = serde_json::from_str(text).ok()?;
        let key = key_of(removed.site, &removed.name);
        let put = async |transaction: &mut Transaction| {
            let mut dossier = removed.clone();
            dossier.add(transaction.find(DOSSIERS, &key).await.map(|own| own.games).unwrap_or_default());
            transaction.put(DOSSIERS, &key, &dossier);
        };
        self.store.amend(put).await;
        Some(())
    }
}
