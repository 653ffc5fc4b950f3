//! Kibitz's chess logic, free of I/O so that the browser and the command line share it.

pub mod game;
pub mod pgn;
