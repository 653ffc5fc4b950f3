//! What passes between a pool and its driver.

use serde::{Deserialize, Serialize};

use crate::{engine::evaluation::Evaluation, evaluations::Run, id::AnalysisKey};

/// Never reused, so that a dead engine's last words cannot be taken for its successor's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EngineId(pub(super) u32);

impl EngineId {
    pub fn number(self) -> u32 {
        self.0
    }
}

/// Chosen by the caller, to tell the answers to one urgent search from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Spawn(EngineId),
    Send(EngineId, String),
    Kill(EngineId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Progressed(AnalysisKey),
    RunFinished(AnalysisKey, Run),
    Deepened(Ticket, Evaluation),
    Answered(Ticket, Vec<Evaluation>),
    /// With the result at every depth, the shallowest first.
    ErrandDone(Vec<Evaluation>),
    /// Engines kept failing. Nothing more happens until [`Pool::resume`].
    Halted(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    #[error("the engine did not start")]
    NoStart,
    #[error("the engine stopped answering")]
    Silent,
    #[error("the engine failed: {0}")]
    Crashed(String),
}
