/// Turns features into row numbers. Each kind of feature takes the next block of a table, so every
/// example must name the same kinds in the same order, present or not.
#[derive(Debug, Default)]
pub struct RowList {
    pub rows: Vec<u32>,
    next_block: usize,
}

/// A categorical feature: its value, and the number of possible values.
pub(super) type Digit = (usize, usize);

pub(super) fn flag(value: bool) -> Digit {
    (usize::from(value), 2)
}

/// Counts of `most` and over are one value.
pub(super) fn up_to(count: usize, most: usize) -> Digit {
    (count.min(most), most + 1)
}

/// The number of `edges` that `value` reaches.
pub(super) fn band<T: PartialOrd, const N: usize>(value: T, edges: [T; N]) -> Digit {
    (edges.iter().filter(|edge| value >= **edge).count(), N + 1)
}

impl RowList {
    pub fn with_room() -> RowList {
        RowList { rows: Vec::with_capacity(1000), next_block: 0 }
    }

    /// Starts another example, after those already listed.
    pub fn begin(&mut self) {
        self.next_block = 0;
    }

    /// The size of the table, once an example has been listed.
    pub fn table_rows(&self) -> usize {
        self.next_block
    }

    #[inline(always)]
    pub(super) fn put<const N: usize>(&mut self, digits: [Digit; N]) {
        self.put_if(true, digits);
    }

    #[inline(always)]
    pub(super) fn put_if<const N: usize>(&mut self, present: bool, digits: [Digit; N]) {
        let block = self.block(digits.map(|(_, range)| range));
        if present {
            self.add(block, digits);
        }
    }

    /// Reserves a block for a feature that may occur any number of times.
    #[inline(always)]
    pub(super) fn block<const N: usize>(&mut self, ranges: [usize; N]) -> usize {
        let start = self.next_block;
        self.next_block += ranges.iter().product::<usize>();
        start
    }

    #[inline(always)]
    pub(super) fn add<const N: usize>(&mut self, block: usize, digits: [Digit; N]) {
        debug_assert!(digits.iter().all(|(value, range)| value < range));
        self.rows.push((block + digits.iter().fold(0, |index, (value, range)| index * range + value)) as u32);
    }
}
