//! Parts that several pages draw. They know nothing of the worker.

mod bar;
mod board;
mod chessground;
mod choice;
mod dialog;
mod graph;
mod lists;
mod notation;
mod small;

pub use bar::EvaluationBar;
pub use board::Board;
pub use chessground::{Brush, Shape};
pub use choice::Choice;
pub use dialog::Dialog;
pub use graph::Graph;
pub use lists::{GameCaption, PAGE_ROWS, SearchBox, Tick};
pub use notation::{Prose, San, line_of_moves, role_name};
pub use small::{Badge, Empty, Icon, IconButton};
