//! What each screen decides, as plain state machines. The page holds one in a signal, and draws it.

mod bookmarks;
mod cursor;
mod drill;
mod editor;
mod filter;
mod history;
mod import;
mod keeping;
mod link;
mod pace;
mod place;
mod seat;
mod series;
mod stepper;
mod visit;
mod walk;

pub use bookmarks::Bookmarks;
pub use cursor::Cursor;
pub use drill::{Drill, Hint, Step, Task};
pub use editor::Editor;
pub use filter::{Filter, Outcome, State};
pub use history::History;
pub use import::{Import, Ticket, Trouble, Waiting};
pub use keeping::{Habitat, Keeping, Offered, Reminder};
pub use link::{Contents, Link};
pub use pace::Pace;
pub use place::{Lens, Place, Tab};
pub use seat::{Premove, Seat};
pub use series::Series;
pub use stepper::Stepper;
pub use visit::Visit;
pub use walk::{Itinerary, Stop};
