//! Reading, writing and changing games.

mod abroad;
mod cases;
mod clocks;
mod doubts;
mod properties;
mod reading;
mod revisions;
mod tree;
