//! Parts that several pages draw. They know nothing of the worker.

pub mod bar;
pub mod board;
pub mod chessground;
pub mod choice;
pub mod dialog;
pub mod figures;
pub mod free_board;
pub mod graph;
pub mod lists;
pub mod move_input;
pub mod move_list;
pub mod notation;
pub mod player;
mod scroller;
pub mod sentence;
mod sketch;
pub mod small;
pub mod task_screen;
pub mod thumbnail;
