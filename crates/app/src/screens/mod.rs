//! What the screens with a board decide, as plain state machines. The page holds one in a signal, and draws it.

pub mod bookmarks;
pub mod course_place;
pub mod cursor;
pub mod editor;
pub mod history;
pub mod place;
pub mod shown_tree;
pub mod stepper;
pub mod viewpoint;
pub mod visit;
pub mod walk;
