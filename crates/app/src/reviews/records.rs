use crate::{
    platform::database::Table,
    store::record::{Owner, Record, records},
};

records! {
    /// While it is there, only the games with a lower place in the queue are reviewed. Its key is empty.
    PAUSE: String => u64 = Record::new(Table::Queue, "pause", Owner::Nobody);
}
