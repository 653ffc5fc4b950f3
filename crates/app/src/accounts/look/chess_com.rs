//! Chess.com lists games by their end, a month at a time.

use std::collections::BTreeSet;

use super::{Look, Stop};
use crate::sites::{chess_com::ArchivedGame, error::FetchError};

/// It lists a game hours late, and not always in order.
const LAG_MILLIS: u64 = 2 * 86_400_000;

impl Look<'_> {
    /// A month that Chess.com fails to serve does not stop the others from being fetched, but the account's
    /// coverage does not advance until that month arrives.
    pub async fn on_chess_com(&mut self) -> Result<(), Stop> {
        let (mut newest, mut missing) = (0, None);
        for month in self.http.months(&self.name).await?.into_iter().rev() {
            let Some(entries) = self.http.month(&self.name, month).await? else {
                if month.end().is_some_and(|end| end + LAG_MILLIS < self.window.start()) {
                    break;
                }
                missing = missing.or(Some(month));
                continue;
            };
            let (oldest, start) = (entries.first().map(ArchivedGame::ended), self.window.start());
            newest = entries.iter().map(ArchivedGame::ended).fold(newest, u64::max);
            // Most of a month has usually arrived, and need not be read.
            let later = entries.into_iter().rev().take_while(|entry| entry.ended() >= start);
            self.save_within_window(later.filter_map(|entry| Some((entry.ended(), entry.read()?)))).await?;
            if oldest.is_some_and(|oldest| !self.window.reaches_past(oldest)) {
                break;
            }
        }
        self.coverage.begin_at(self.window.start());
        if let Some(month) = missing {
            return Err(FetchError::MissingMonth(month).into());
        }
        self.coverage.complete(&self.account.speeds, newest.saturating_sub(LAG_MILLIS), BTreeSet::new());
        Ok(())
    }
}
