//! The sample game. Its review comes with the app, so that it opens with no search.

use std::rc::Rc;

use kibitz_pgn::read::read_game;
use kibitz_review::{evaluations::Run, id::AnalysisKey};

use super::batch::Batch;
use crate::{
    library::{
        arrival::Added,
        games,
        records::{RUNS, run_key},
    },
    store::{Store, transaction::Transaction},
};

const GAME: &str = include_str!("../../../../public/sample.pgn");
/// `cargo xtask generate sample` writes it, and a test holds it against the engine.
const RUNS_JSON: &str = include_str!("../../../../public/sample-review.json");

pub(crate) async fn open(store: &Rc<Store>, batch: &Batch) -> Option<Added> {
    let (game, runs) = (read_game(GAME, None).ok()?.game, serde_json::from_str::<Vec<Run>>(RUNS_JSON).ok()?);
    let (key, added) = (AnalysisKey::of(&game), batch.add(game, None).await);
    let keep = async |transaction: &mut Transaction| {
        // The user may have reviewed the game already, or changed its moves.
        let summary = games::open(transaction, &added.id).await.ok()?.summary;
        (summary.accuracy.is_none() && summary.analysis == key).then_some(())?;
        runs.iter().for_each(|run| transaction.put(RUNS, &run_key(&key, run), run));
        Some(())
    };
    store.amend(keep).await;
    Some(added)
}
