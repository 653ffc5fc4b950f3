//! Kibitz's chess logic, free of I/O so that the browser and the command line share it.
//!
//! Data flows one way: [`pgn`] reads a [`game::Game`], [`analysis`] plans its searches, [`engine`]
//! turns them into UCI and back, and [`review::Review`] is a pure function of the results.
//!
//! Each folder uses only those before it: `chess`, `records`, `searches`, `verdicts`, `schedule`, `player`.

mod chess;
mod player;
mod records;
mod schedule;
mod searches;
mod verdicts;

pub use chess::{as_text, game, openings, score, tactics, timeline};
pub use player::{
    annotate, copies, library, online, play, rating, received, search, storage, summary, training,
};
pub use records::{note, pgn, revision, share, timing, tree};
pub use schedule::{analysis, live, pool};
pub use searches::{engine, evaluations, id, standard, tablebase};
pub use verdicts::{coach, review};
