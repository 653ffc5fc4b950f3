//! The builds of the one engine, and the searches that a build must reproduce before it is trusted.

use kibitz_chess::{game::start::Start, ply::ByPly, score::Score};
use shakmaty::{CastlingMode, Chess};

use super::{evaluation::Evaluation, job::Job};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// Its instructions may give other results on another processor.
    RelaxedSimd,
    Simd,
    /// The standard's own, and the only one that needs no shared memory.
    Lite,
}

impl Build {
    /// The fastest first.
    pub const ALL: [Build; 3] = [Build::RelaxedSimd, Build::Simd, Build::Lite];

    /// The name of its `.js` and `.wasm` files.
    pub fn file_stem(self) -> &'static str {
        match self {
            Build::RelaxedSimd => "sf_19_smallnet_relaxed-simd",
            Build::Simd => "sf_19_smallnet",
            Build::Lite => "stockfish-19-lite-single",
        }
    }
}

const DEPTH: u8 = 9;
/// The third search ends on this limit.
const NODES: u64 = 9000;

/// Positions with the lite build's nodes and centipawns. One evaluation that differs changes the count of nodes.
const ALL: [(&str, u64, i32); 4] = [
    ("r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 b - - 0 1", 4867, -20),
    ("r3k2r/pp1n1ppp/2p1pn2/q7/1bPP2b1/2N2N2/PPQ1BPPP/R1B1K2R w KQkq - 0 1", 7869, 45),
    ("2r3k1/5pp1/p3b2p/1p6/3N4/P4P2/1P3KPP/3R4 w - - 0 1", 9000, 14),
    ("8/5pk1/6p1/7p/P6P/r5P1/5PK1/R7 b - - 0 1", 980, -597),
];

pub(super) fn trial() -> Job {
    let position = |(fen, ..): &(&str, u64, i32)| -> Option<Chess> {
        Some(Start::from_fen(fen, CastlingMode::Standard).ok()?.position().clone())
    };
    Job::of_positions(&Vec::from_iter(ALL.iter().filter_map(position).by_ply()), DEPTH, NODES)
}

pub(super) fn passes_trial(found: &[Evaluation]) -> bool {
    let results = found.iter().map(|own| (own.nodes, own.best().map(|line| line.score)));
    results.eq(ALL.map(|(_, nodes, white)| (nodes, Some(Score::Centipawns(white)))))
}
