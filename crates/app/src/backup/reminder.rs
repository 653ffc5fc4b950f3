//! When to remind the user that their games are on this device alone.

use serde::{Deserialize, Serialize};

const DAY_MILLIS: u64 = 86_400_000;
/// So many games that no backup holds are worth a reminder.
const MANY_GAMES: usize = 25;
/// Games that were entered or corrected by hand cannot be fetched again, and neither can notes.
const MANY_EDITS: usize = 100;

/// Where the app runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Environment {
    /// Safari deletes a site's storage after seven days without a visit.
    SafariTab,
    /// It has storage of its own, which starts empty.
    HomeScreen,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    SafariDeletes,
    BringLibrary,
    BackUp,
}

/// What has happened since the last backup. Times are in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BackupStatus {
    pub backed_up: u64,
    pub edits: usize,
    /// When a reminder was last put off.
    pub dismissed: u64,
}

/// A backup that was handed to the browser. Only the user can see whether a file came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offered {
    at: u64,
    edits: usize,
}

impl BackupStatus {
    pub fn offer(self, now: u64) -> Offered {
        Offered { at: now, edits: self.edits }
    }

    /// Records that the user has the backup file. Edits made since the file was created still count as not backed up.
    pub fn confirm(&mut self, Offered { at, edits }: Offered) {
        if at > self.backed_up {
            (self.backed_up, self.edits) = (at, self.edits.saturating_sub(edits));
        }
    }

    /// The library has `games`, of which `new` came since the last backup.
    pub fn reminder(self, environment: Environment, games: usize, new: usize, now: u64) -> Option<Reminder> {
        let (reminder, days_of_rest) = match environment {
            Environment::HomeScreen if games == 0 => (Reminder::BringLibrary, 365),
            // Remind every five days, since Safari deletes the storage after seven.
            Environment::SafariTab if games > 0 && new + self.edits > 0 => (Reminder::SafariDeletes, 5),
            _ if games > 0 && (new >= MANY_GAMES || self.edits >= MANY_EDITS) => (Reminder::BackUp, 30),
            _ => return None,
        };
        (now.saturating_sub(self.dismissed) >= days_of_rest * DAY_MILLIS).then_some(reminder)
    }
}
