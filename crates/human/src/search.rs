use kibitz_review::engine::{evaluation::Evaluation, job::Job};

/// Makes a job's search, and gives its result at each depth: none, if the engine failed.
pub trait Search: AsyncFnMut(Job) -> Vec<Evaluation> {}

impl<F: AsyncFnMut(Job) -> Vec<Evaluation>> Search for F {}
