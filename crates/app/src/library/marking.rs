//! Storing what the user says of a game.

use std::rc::Rc;

use kibitz_review::id::GameId;
use serde::{Deserialize, Serialize};

use super::{
    games::lots,
    marks::{Marks, Side},
    records::{MARKS, SUMMARIES},
};
use crate::{
    profiles::profile::ProfileId,
    store::{Store, transaction::Transaction},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Star(bool),
    Collection(Option<String>),
    /// For the profile with this id. `None` leaves it to the names.
    Side(ProfileId, Option<Side>),
}

fn apply(marks: &mut Marks, mark: &Mark) {
    match mark {
        Mark::Star(starred) => marks.starred = *starred,
        Mark::Collection(name) => {
            marks.collection =
                name.as_deref().map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned)
        }
        Mark::Side(profile, Some(side)) => drop(marks.sides.insert(profile.clone(), *side)),
        Mark::Side(profile, None) => drop(marks.sides.remove(profile)),
    }
}

/// Nothing is written unless they change.
pub(crate) async fn change(transaction: &mut Transaction, id: &GameId, change: impl FnOnce(&mut Marks)) {
    let before = transaction.find(MARKS, id).await.unwrap_or_default();
    let mut marks = before.clone();
    change(&mut marks);
    match marks {
        marks if marks == before => {}
        marks if marks == Marks::default() => transaction.delete(MARKS, id),
        marks => transaction.put(MARKS, id, &marks),
    }
}

/// Those that have left the library are passed over.
pub(crate) async fn set(store: &Rc<Store>, ids: &[GameId], mark: &Mark) {
    for ids in lots(ids) {
        let set = async |transaction: &mut Transaction| {
            for id in ids {
                if transaction.find(SUMMARIES, id).await.is_some() {
                    change(transaction, id, |marks| apply(marks, mark)).await;
                }
            }
        };
        store.amend(set).await;
    }
}
