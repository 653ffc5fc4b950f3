//! A game and its positions, with no text and no engine.

pub mod as_text;
pub mod game;
pub mod openings;
pub mod score;
pub mod tactics;
pub mod timeline;
