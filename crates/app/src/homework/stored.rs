//! Setting, solving and filing homework.

use std::cmp::Reverse;

use kibitz_chess::game::start::Start;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Homework, link,
    records::{Filed, Role, SHEETS},
    sheet::{Answer, MOST_POSITIONS, Sheet, Task},
};
use crate::{
    practice::{
        log::{Logged, Work},
        logbook,
        records::LOG,
    },
    profiles::profile::ProfileId,
    store::{refused::Refused, transaction::Transaction},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Title(String),
    /// These two name their task by its position, since another tab may have moved it.
    Question(Start, String),
    Drop(Start),
    /// Undoes that.
    Insert(usize, Box<Task>),
    /// The draft is ready, and the next position begins another.
    Finish,
    Answer(usize, Answer),
    Pupil(String),
    Removed(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picked {
    /// With the number of positions that the draft now has.
    Added(usize),
    WasThere,
    Full,
}

/// Equal sheets have one key, so a link that is opened twice is filed once.
fn key_of(sheet: &Sheet, profile: &ProfileId) -> String {
    let hash = Sha256::new().chain_update(link::encode(sheet)).chain_update(profile.to_string()).finalize();
    hash.iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

impl Homework {
    /// The teacher's own sheets and this profile's, the latest first. The first profile sees every pupil's answers.
    pub(super) async fn list(&self, profile: &ProfileId) -> Vec<(String, Filed)> {
        let mut all = self.store.read().sound(SHEETS, "").await;
        all.retain(|(_, own)| {
            let is_teachers = match own.role {
                Role::Draft | Role::Set => true,
                Role::Returned => profile.is_first(),
                Role::Given => false,
            };
            !own.is_removed && (is_teachers || own.profile == *profile)
        });
        all.sort_by_key(|(_, own)| Reverse(own.changed));
        all
    }

    pub(super) async fn pick(&self, position: Start) -> Picked {
        let pick = async |transaction: &mut Transaction| {
            let (all, changed) = (transaction.sound(SHEETS, "").await, self.store.now());
            let fresh = Filed {
                role: Role::Draft,
                profile: ProfileId::default(),
                changed,
                is_removed: false,
                sheet: Sheet::default(),
            };
            let drafts = all.into_iter().filter(|(_, own)| own.role == Role::Draft && !own.is_removed);
            let (key, mut draft) =
                drafts.max_by_key(|(_, own)| own.changed).unwrap_or((format!("{changed:x}"), fresh));
            if draft.sheet.tasks.iter().any(|task| task.position == position) {
                return Picked::WasThere;
            }
            draft.sheet.tasks.push(Task {
                position: position.clone(),
                question: String::new(),
                answer: Answer::default(),
            });
            let count = draft.sheet.tasks.len();
            if count > MOST_POSITIONS {
                return Picked::Full;
            }
            transaction.put(SHEETS, &key, &Filed { changed, ..draft });
            Picked::Added(count)
        };
        self.store.amend(pick).await
    }

    /// Files a sheet that has arrived under a profile, and gives its key. What has been done on it stays.
    pub(super) async fn file(&self, sheet: Sheet, profile: ProfileId) -> String {
        let (key, role) =
            (key_of(&sheet, &profile), if sheet.pupil.is_some() { Role::Returned } else { Role::Given });
        let sheet = if role == Role::Given { sheet.blank() } else { sheet };
        let file = async |transaction: &mut Transaction| {
            let fresh = Filed {
                role,
                profile: profile.clone(),
                changed: self.store.now(),
                is_removed: false,
                sheet: sheet.clone(),
            };
            let filed = transaction.find(SHEETS, &key).await.unwrap_or(fresh);
            transaction.put(SHEETS, &key, &Filed { is_removed: false, ..filed });
        };
        self.store.amend(file).await;
        key
    }

    pub(super) async fn change(&self, key: &String, change: Change) -> Result<(), Refused> {
        let apply = async |transaction: &mut Transaction| {
            let mut own = transaction.find(SHEETS, key).await.ok_or(Refused::Gone)?;
            let was_done = own.sheet.answered() == own.sheet.tasks.len();
            own.take(change.clone()).filter(|()| own.sheet.is_sound()).ok_or(Refused::Gone)?;
            own.changed = self.store.now();
            transaction.put(SHEETS, key, &own);
            let is_done =
                own.role == Role::Given && !was_done && own.sheet.answered() == own.sheet.tasks.len();
            let name = logbook::key(&own.profile, &format!("homework/{key}"));
            if let Some(first) = own.sheet.tasks.first().filter(|_| is_done) {
                let (fen, work) = (first.position.fen().to_string(), Work::Homework(own.sheet.title.clone()));
                transaction.put(LOG, &name, &vec![Logged { at: own.changed, recall: None, fen, work }]);
            }
            Ok(())
        };
        self.store.amend(apply).await
    }
}

impl Filed {
    /// `None` if the change does not fit this sheet.
    fn take(&mut self, change: Change) -> Option<()> {
        let tasks = &mut self.sheet.tasks;
        match (self.role, change) {
            (_, Change::Removed(is_removed)) => self.is_removed = is_removed,
            (Role::Draft | Role::Set, Change::Title(title)) => self.sheet.title = title,
            (Role::Draft | Role::Set, Change::Question(position, text)) => {
                tasks.iter_mut().find(|own| own.position == position)?.question = text
            }
            (Role::Draft | Role::Set, Change::Drop(position)) => tasks.retain(|own| own.position != position),
            (Role::Draft | Role::Set, Change::Insert(index, task)) => {
                tasks.insert(index.min(tasks.len()), *task)
            }
            (Role::Draft | Role::Set, Change::Finish) => self.role = Role::Set,
            (Role::Given, Change::Answer(index, answer)) => tasks.get_mut(index)?.answer = answer,
            (Role::Given, Change::Pupil(name)) => self.sheet.pupil = Some(name),
            _ => return None,
        }
        Some(())
    }
}
