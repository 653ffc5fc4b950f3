//! What the worker tells the page unasked.

use kibitz_core::{
    analysis::Progress,
    coach::CoachLines,
    id::{AnalysisKey, GameId},
    live,
    play::Match,
    pool::Fault,
    review::Review,
    summary::Summary,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub enum Event {
    Progressed(AnalysisKey, Progress),
    /// The open game's review has grown.
    Reviewed(AnalysisKey, Box<Review>, CoachLines),
    /// A game's review is complete and saved.
    Completed(Box<Summary>),
    /// The games that are being reviewed or are waiting.
    QueueChanged(Vec<GameId>),
    /// With the number of its request.
    Live(u32, Box<live::View>),
    /// The share of the library that has been summed up for the deck and the insights.
    Digesting(f64),
    /// More of the batch has been read.
    BatchGrew,
    /// Games have left the library, or come back.
    LibraryChanged,
    /// The game against the app, as it now stands.
    Played(Box<Match>),
    Model(ModelState),
    EngineFailed(EngineFailure),
    StorageFailed(StorageFailure),
    /// All that could not be saved before has been now.
    StorageRecovered,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EngineFailure {
    NoSimd,
    NoNestedWorkers,
    Unreachable,
    Missing { file: String, status: u16 },
    WrongType { file: String, found: String },
    Repeated(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageFailure {
    Unavailable,
    Full,
    /// A later release, in another tab, has upgraded the database.
    Superseded,
}
