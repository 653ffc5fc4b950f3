use std::fmt;

#[derive(Default)]
pub struct Tally {
    pub hits: usize,
    pub all: usize,
}

impl Tally {
    pub fn count(&mut self, is_hit: bool) {
        self.hits += usize::from(is_hit);
        self.all += 1;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&super::share(self.hits, self.all))
    }
}
