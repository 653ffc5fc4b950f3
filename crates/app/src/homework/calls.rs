use kibitz_chess::game::start::Start;

use super::{
    Homework,
    link::{self, BadSheet},
    marking::Marks,
    records::{Filed, SHEETS},
    sheet::{Sheet, Task},
    stored::{Change, Picked},
};
use crate::{feature::calls, profiles::profile::ProfileId, store::refused::Refused};

calls! {
    |homework: Homework, changes|

    at_start {}

    on_demand {
        /// Each with its key.
        ViewHomework { profile: ProfileId } -> Vec<(String, Filed)> {
            answer: homework.list(&profile).await,
            follows: SHEETS.is_in(changes),
        }
        ViewSheet { key: String } -> Option<Filed> {
            answer: homework.store.read().find(SHEETS, &key).await,
            follows: SHEETS.is_in_at(changes, key),
        }
        /// Adds a position to the teacher's draft.
        PickPosition { position: Start } -> Picked {
            answer: homework.pick(position).await,
            saves_work: true,
        }
        ChangeSheet { key: String, change: Change } -> Result<(), Refused> {
            answer: homework.change(&key, change).await,
            saves_work: true,
        }
        /// Gives a link's payload.
        WriteSheet { sheet: Sheet } -> String {
            answer: link::encode(&sheet),
        }
        ReadSheet { payload: String } -> Result<Sheet, BadSheet> {
            answer: link::decode(&payload),
        }
        /// Gives its key.
        FileSheet { sheet: Sheet, profile: ProfileId } -> String {
            answer: homework.file(sheet, profile).await,
            saves_work: true,
        }
        MarkTask { task: Task } -> Option<Marks> {
            answer: homework.mark(&task).await,
        }
    }
}
