//! Homework: a teacher sets it, a pupil solves it, and it comes back.

pub mod arrival;
mod common;
mod editor;
pub mod list;
pub mod pick;
mod returned;
mod sending;
pub mod sheet;
mod solving;
