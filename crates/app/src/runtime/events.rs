//! What the app tells its page unasked.

use kibitz_review::{analysis::progress::Progress, id::AnalysisKey, live};
use serde::{Deserialize, Serialize};

use super::changes::Changes;
use crate::platform::{database::StorageFailure, engines::EngineFailure};

#[derive(Clone, Serialize, Deserialize)]
pub enum Event {
    /// The store was written to, by this tab or another.
    Changed(Changes),
    Progressed(AnalysisKey, Progress),
    /// This tab has finished a review.
    Completed,
    /// With the number of its request.
    Live(u32, Box<live::View>),
    /// The share of the library that has been summed up for the deck and the insights.
    Digesting(f64),
    /// More of the batch has been read.
    BatchGrew,
    /// The share of the batch that has been saved.
    BatchSaved(f64),
    /// So many of a player's months, out of so many, have been searched for a game.
    Searched {
        done: usize,
        total: usize,
    },
    Model(ModelState),
    EngineFailed(EngineFailure),
    StorageFailed(StorageFailure),
    /// All that could not be saved before has been now.
    StorageRecovered,
    /// Whether changes are in memory alone, so that closing the tab would lose them.
    Unsaved(bool),
    /// Whether calls are waiting for a part of the code that could not be fetched.
    PartMissing(bool),
}

/// Of the human-move model, which loads on first use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ModelState {
    #[default]
    Unused,
    /// With the share that has arrived.
    Loading(f64),
    Ready,
    Failed,
}
