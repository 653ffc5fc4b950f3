pub(crate) const DAY_MILLIS: u64 = 86_400_000;

/// Numbers the days of the user's own clock.
#[derive(Clone, Copy)]
pub struct Calendar {
    pub offset_minutes: i32,
}

impl Calendar {
    pub fn day(self, millis: u64) -> u64 {
        millis.saturating_add_signed(i64::from(self.offset_minutes) * 60_000) / DAY_MILLIS
    }

    pub fn start(self, day: u64) -> u64 {
        (day * DAY_MILLIS).saturating_add_signed(-i64::from(self.offset_minutes) * 60_000)
    }
}
