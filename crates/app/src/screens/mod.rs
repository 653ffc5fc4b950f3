//! What each screen decides, as plain state machines. The page holds one in a signal, and draws it.

mod drill;
mod import;
mod place;
mod seat;
mod series;
mod stepper;
mod walk;

pub use drill::{Drill, Hint, Step, Task};
pub use import::{Import, Ticket, Trouble, Waiting};
pub use place::{Lens, Place, Tab};
pub use seat::Seat;
pub use series::Series;
pub use stepper::Stepper;
pub use walk::Stop;
