//! What there is to say about a move: position and lines, then facts, then the one or two that matter most.
//!
//! A [`Comment`] is structured, and the words are made elsewhere. `docs/coach.md` gives the rules.

pub mod advice;
pub mod attempt;
mod case;
mod coach;
mod combination;
mod comment;
mod commentary;
mod demonstration;
mod device;
mod error;
mod explanation;
mod fact;
mod geometry;
mod graded_move;
mod idea;
mod lines;
mod mate;
mod merit;
mod parting;
mod piece;
mod play;
mod prize;
mod purpose;
mod structure;
mod summary;
mod theme;
mod threat;
mod variation;
mod zugzwang;

pub use crate::{
    coach::Coach,
    combination::Combination,
    commentary::Commentary,
    demonstration::Demonstration,
    device::Device,
    fact::{Comment, Explained, Fact, Merit},
    graded_move::GradedMove,
    idea::{Idea, Outcome},
    lines::CoachLines,
    mate::MatePattern,
    parting::{Manner, Parting},
    piece::Piece,
    prize::Prize,
    purpose::Purpose,
    summary::{Decision, GameSummary, Lesson, Theory},
    theme::Theme,
    variation::Variation,
};
