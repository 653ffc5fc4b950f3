//! What there is to say about a move: position and lines, then facts, then the one or two that matter most.
//!
//! A [`Comment`] is structured, and the words are made elsewhere. `docs/coach.md` gives the rules.

mod achievement;
pub mod advice;
mod alternatives;
pub mod attempt;
mod cause;
pub mod coach;
pub mod combination;
mod comment;
pub mod commentary;
pub mod demonstration;
pub mod early_end;
pub mod endgame;
mod error;
pub mod fact;
mod feature;
pub mod formation;
pub mod gain;
mod geometry;
pub mod graded_move;
pub mod idea;
mod line_of_play;
pub mod lines;
pub mod mate;
mod merit;
pub mod motif;
pub mod piece;
pub mod purpose;
pub mod question;
pub mod structure;
pub mod summary;
pub mod theme;
pub mod theory;
mod threat;
pub mod trace;
pub mod turning_point;
pub mod variation;
mod zugzwang;
