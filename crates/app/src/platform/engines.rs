use futures::future::LocalBoxFuture;
use kibitz_review::{
    engine::build::Build,
    pool::messages::{EngineId, Fault},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EngineFailure {
    NoSimd,
    NoNestedWorkers,
    Unreachable,
    Missing { file: String, status: u16 },
    WrongType { file: String, found: String },
    Repeated(Fault),
}

/// Gets each line that an engine says, or why it will say no more.
pub type Listener = Box<dyn Fn(Result<String, Fault>)>;

/// An engine that cannot be made or reached just stays silent, which the pool notices.
pub trait Engines {
    /// How many to run.
    fn count(&self) -> usize;

    /// Those that the device may be able to run, the fastest first.
    fn builds(&self) -> Vec<Build>;

    /// Finds out whether they can run at all, and why not.
    fn check(&self) -> LocalBoxFuture<'static, Result<(), EngineFailure>>;

    fn start(&self, id: EngineId, build: Build, listener: Listener);

    fn send(&self, id: EngineId, command: &str);

    fn stop(&self, id: EngineId);
}
