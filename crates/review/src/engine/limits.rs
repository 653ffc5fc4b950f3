//! Where a search stops. A depth alone is no bound: in a fortress one more ply can take hours.
//! Time is never a limit, since results must not depend on the device.

use super::evaluation::Evaluation;
use crate::standard;

/// For searches shallower than a review's, and for deeper ones.
const SHALLOW_NODES: u64 = 2_000_000;
const DEEP_NODES: u64 = 10_000_000;

/// A search leaves each later one of its job at least its even share over this.
const RESERVE_DIVISOR: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub depth: u8,
    pub lines: u8,
    nodes: Nodes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Nodes {
    Each(u64),
    Shared(u64),
}

impl Limits {
    /// With far more nodes than the depth takes in an ordinary position.
    pub fn new(depth: u8, lines: u8) -> Limits {
        let nodes = match depth {
            ..standard::DEPTH => SHALLOW_NODES,
            standard::DEPTH => standard::RUN_NODES,
            _ => DEEP_NODES,
        };
        Limits { depth, lines, nodes: Nodes::Each(nodes) }
    }

    /// The same, with so many nodes for each search.
    pub fn within(self, nodes: u64) -> Limits {
        Limits { nodes: Nodes::Each(nodes), ..self }
    }

    /// One line, and so many nodes for each search.
    pub(crate) const fn fixed(depth: u8, nodes: u64) -> Limits {
        Limits { depth, lines: 1, nodes: Nodes::Each(nodes) }
    }

    /// So many nodes for all of a job's searches together.
    pub(crate) fn shared(depth: u8, lines: u8, nodes: u64) -> Limits {
        Limits { depth, lines, nodes: Nodes::Shared(nodes) }
    }

    /// For the search that follows those that are `done`, in a job of so many `searches`.
    pub(super) fn nodes_after(self, done: &[Evaluation], searches: usize) -> u64 {
        match self.nodes {
            Nodes::Each(nodes) => nodes,
            Nodes::Shared(all) => {
                let reserve = all / searches.max(1) as u64 / RESERVE_DIVISOR;
                let later = searches.saturating_sub(done.len() + 1) as u64;
                let left = done.iter().fold(all, |left, found| left.saturating_sub(found.nodes));
                left.saturating_sub(later * reserve).max(reserve)
            }
        }
    }
}
