//! Kibitz's chess logic, free of I/O so that the browser and the command line share it.
//!
//! Data flows one way: [`pgn`] reads a [`game::Game`], [`analysis`] plans its searches, [`engine`]
//! turns them into UCI and back, and [`review::Review`] is a pure function of the results.

pub mod analysis;
pub mod annotate;
pub mod as_text;
pub mod coach;
mod compat;
mod copies;
pub mod engine;
pub mod evaluations;
pub mod game;
pub mod id;
pub mod live;
pub mod online;
pub mod openings;
pub mod pgn;
pub mod play;
pub mod pool;
pub mod review;
pub mod score;
pub mod search;
pub mod share;
pub mod standard;
pub mod storage;
pub mod summary;
pub mod tactics;
pub mod timeline;
pub mod timing;
pub mod training;
pub mod tree;
