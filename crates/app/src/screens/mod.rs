//! What each screen decides, as plain state machines. The page holds one in a signal, and draws it.

mod drill;
mod filter;
mod import;
mod pace;
mod place;
mod seat;
mod series;
mod stepper;
mod visit;
mod walk;

pub use drill::{Drill, Hint, Step, Task};
pub use filter::{Filter, Outcome, State};
pub use import::{Import, Ticket, Trouble, Waiting};
pub use pace::Pace;
pub use place::{Lens, Place, Tab};
pub use seat::Seat;
pub use series::Series;
pub use stepper::Stepper;
pub use visit::Visit;
pub use walk::Stop;
