use serde::{Deserialize, Serialize};

use crate::platform::database::StorageFailure;

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refused {
    /// What it names is no longer there, or no longer as it was.
    Gone,
    Storage(StorageFailure),
}
