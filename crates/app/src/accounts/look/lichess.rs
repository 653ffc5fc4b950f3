//! Lichess lists games by their start, so a long one ends far behind the newest. Each is remembered while it is in play.

use std::collections::BTreeSet;

use super::{Look, Stop};
use crate::{
    accounts::account::Account,
    sites::{
        lichess::{ExportedGame, InPlay, Pager, Selection},
        site::Speed,
    },
};

impl Look<'_> {
    pub async fn on_lichess(&mut self) -> Result<(), Stop> {
        let Account { speeds, coverage, .. } = self.account;
        let is_first = coverage.start().is_none();
        let awaited = Vec::from_iter(coverage.in_play().filter(|game| speeds.contains(&game.speed)));
        // List the unfinished games first, so that a game that ends during the check is in at least one list.
        let mut in_play = match is_first || !awaited.is_empty() {
            true => self.take_all(Selection::InPlay).await?,
            false => BTreeSet::new(),
        };
        let newest = self.take_window(&mut in_play).await?;
        let start = coverage.start().unwrap_or(self.window.start());
        if start > 0 && speeds.contains(&Speed::Daily) && !coverage.has_had(Speed::Daily) {
            self.take_all(Selection::CorrespondenceEndedSince(start)).await?;
            self.take_all(Selection::Chess960EndedSince(start)).await?;
        }
        let ended = BTreeSet::from_iter(
            awaited.into_iter().filter(|game| !in_play.contains(game)).map(|game| game.began),
        );
        for began in ended {
            in_play.extend(self.take_all(Selection::BegunAt(began)).await?);
        }
        if is_first && newest.is_none() {
            self.http.check_open(&self.name).await?;
        }
        self.coverage.begin_at(start);
        self.coverage.complete(speeds, newest.unwrap_or(0), in_play);
        Ok(())
    }

    /// Saves the games that began within the window, and gives the start of the newest.
    async fn take_window(&mut self, in_play: &mut BTreeSet<InPlay>) -> Result<Option<u64>, Stop> {
        let (mut next, mut newest) = (Some(Pager::new(Selection::BegunSince(self.window.start()))), None);
        while let Some(pager) = next {
            let (entries, after) = self.http.lichess_page(&self.name, &pager).await?;
            let oldest = entries.iter().map(ExportedGame::began).min();
            newest = newest.max(entries.iter().map(ExportedGame::began).max());
            in_play.extend(entries.iter().filter_map(ExportedGame::in_play));
            self.save_within_window(
                entries.into_iter().filter_map(|entry| Some((entry.began(), entry.read()?))),
            )
            .await?;
            next = after.filter(|_| oldest.is_none_or(|oldest| self.window.reaches_past(oldest)));
        }
        Ok(newest)
    }

    /// Saves the games that have ended, whenever they began, and gives those that have not.
    async fn take_all(&self, selection: Selection) -> Result<BTreeSet<InPlay>, Stop> {
        let (mut next, mut in_play) = (Some(Pager::new(selection)), BTreeSet::new());
        while let Some(pager) = next {
            let (entries, after) = self.http.lichess_page(&self.name, &pager).await?;
            in_play.extend(entries.iter().filter_map(ExportedGame::in_play));
            let ended =
                entries.into_iter().filter(|_| selection != Selection::InPlay).filter_map(ExportedGame::read);
            self.save(&Vec::from_iter(ended.filter(|game| self.wants(game)))).await?;
            next = after;
        }
        Ok(in_play)
    }
}
