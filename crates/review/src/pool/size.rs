/// A review seldom has more runs than this to share out.
const MOST_ENGINES: usize = 12;

/// How many engines a device can run. Each takes 128 MiB, and iOS kills a page that takes much more.
///
/// ```
/// use kibitz_review::pool::size::size_for;
/// assert_eq!(size_for(2, Some(8.0), false), 2);
/// assert_eq!(size_for(8, Some(8.0), false), 7);
/// assert_eq!(size_for(8, Some(2.0), false), 3);
/// assert_eq!(size_for(6, None, true), 2);
/// assert_eq!(size_for(0, Some(0.25), false), 1);
/// ```
pub fn size_for(cores: usize, gigabytes: Option<f64>, is_ios: bool) -> usize {
    // Larger machines keep a core for the page.
    let by_cores = if cores > 4 { cores - 1 } else { cores };
    let by_memory = (gigabytes.unwrap_or(4.0) * 1.5).ceil() as usize;
    by_cores.min(by_memory).min(if is_ios { 2 } else { MOST_ENGINES }).max(1)
}
