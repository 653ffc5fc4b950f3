use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use anyhow::Result;
use indicatif::ProgressBar;

use crate::engines::Engines;

/// Shares `items` out among an engine for each core, and keeps their order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&mut Engines, &T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let (next, cores) = (AtomicUsize::new(0), thread::available_parallelism().map_or(1, usize::from));
    let mut engines: Vec<Engines> =
        (0..cores.min(items.len())).map(|_| Engines::new(Some(1))).collect::<Result<_>>()?;
    let bar = ProgressBar::new(items.len() as u64);
    let share = |engine: &mut Engines| -> Result<Vec<(usize, R)>> {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|index| *index < items.len());
        indexes.inspect(|_| bar.inc(1)).map(|index| Ok((index, work(engine, &items[index])?))).collect()
    };
    let mut results = BTreeMap::new();
    thread::scope(|scope| {
        let threads: Vec<_> = engines.iter_mut().map(|engine| scope.spawn(|| share(engine))).collect();
        threads.into_iter().try_for_each(|thread| {
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                .map(|own| results.extend(own))
        })
    })?;
    bar.finish_and_clear();
    Ok(results.into_values().collect())
}
