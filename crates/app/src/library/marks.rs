//! Stars, collections, and whose side was whose.

use std::rc::Rc;

use kibitz_core::{id::GameId, library::Marks};

use super::GAMES_A_TRANSACTION;
use crate::{
    replies::Mark,
    store::{
        Store, Transaction,
        tables::{MARKS, SUMMARIES},
    },
};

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

/// Those that have left the library are passed over.
pub(crate) async fn set(store: &Rc<Store>, ids: &[GameId], mark: &Mark) {
    for ids in ids.chunks(GAMES_A_TRANSACTION) {
        let set = async |transaction: &mut Transaction| {
            for id in ids {
                let mut marks = transaction.find(MARKS, id).await.unwrap_or_default();
                apply(&mut marks, mark);
                match transaction.find(SUMMARIES, id).await {
                    Some(_) if marks == Marks::default() => transaction.delete(MARKS, id),
                    Some(_) => transaction.put(MARKS, id, &marks),
                    None => {}
                }
            }
        };
        store.amend(set).await;
    }
}
