//! The numbers that fix a review's searches. Changing one changes results, so it needs a new [`VERSION`].

pub const VERSION: u32 = 2;
pub const HASH_MEGABYTES: u32 = 16;

pub const PREVIEW_DEPTH: u8 = 8;
pub const PREVIEW_LINES: u8 = 2;
pub const PREVIEW_RUN: usize = 16;
/// A run has so many nodes for each of its searches, and they share them.
pub const PREVIEW_NODES: u64 = 50_000;

pub const DEPTH: u8 = 16;
pub const FIRST_PASS_RUN: usize = 8;

/// The most nodes that the searches of a run at full depth may take together where nothing is being captured.
pub const RUN_NODES: u64 = 6_000_000;
/// So that a short game stays short, a run has no more than this for each line that it searches,
/// and this for each ply that comes before it.
pub const LINE_NODES: u64 = 750_000;
pub const EARLIER_PLY_NODES: u64 = 100_000;

/// A wild position in a real game can take several times more, and unlike a fortress it comes with captures.
/// So a run gains this for each capture in the plies that lead up to its end.
pub const CAPTURE_NODES: u64 = 6_000_000;
pub const CAPTURE_PLIES: usize = 16;
/// It gains no more than this for each ply that comes before it, and no more than this in all.
pub const GAINED_PLY_NODES: u64 = 600_000;
pub const MOST_GAINED_NODES: u64 = 18_000_000;

pub const SECOND_PASS_LINES: u8 = 3;
pub const SECOND_PASS_MOVES: usize = 12;
/// The later positions searched before a refuted move, so that the engine knows what it ran into.
pub const REFUTATION_PLIES: usize = 3;

/// The null-move searches feed only the coach, so they are no part of the version.
pub const THREAT_DEPTH: u8 = 10;
pub(crate) const THREAT_RUN: usize = 32;
/// So many times the preview's nodes are shared out evenly as each search's limit.
pub(crate) const THREAT_PREVIEWS: u64 = 2;
/// With fewer nodes than this a search would see no threat.
pub(crate) const LEAST_THREAT_NODES: u64 = 500;

/// The searches round each error feed only the coach too.
pub const CONTRAST_DEPTH: u8 = 12;
pub const CONTRAST_LINES: u8 = 3;
/// They share this percentage of the first pass's nodes evenly, as their limits.
pub(crate) const CONTRAST_PERCENT: u64 = 18;
pub(crate) const MOST_CONTRAST_NODES: u64 = 200_000;
/// With fewer nodes than this a search would have no line worth reading.
pub(crate) const LEAST_CONTRAST_NODES: u64 = 3000;
