//! Parts that several pages draw. They know nothing of the worker.

mod bar;
mod board;
mod chessground;
mod choice;
mod dialog;
mod free_board;
mod graph;
mod lists;
mod move_input;
mod notation;
mod small;
mod tabs;

pub use bar::EvaluationBar;
pub use board::Board;
pub use chessground::{Brush, Shape};
pub use choice::Choice;
pub use dialog::Dialog;
pub use free_board::{FreeBoard, Tool};
pub use graph::Graph;
pub use lists::{GameCaption, PAGE_ROWS, SearchBox, Tick};
pub use move_input::MoveInput;
pub use notation::{Prose, San, line_of_moves};
pub use small::{Badge, Digesting, Empty, Icon, IconButton};
pub use tabs::{TabPanel, Tabs};
