//! How far back a look goes, as it reads from the newest game.

/// How many games from before an account was followed are fetched: enough for a training plan, and an hour of
/// reviewing on a phone.
const EARLIER_GAMES: usize = 50;
/// The most replies to read for those earlier games, in case the player seldom plays the chosen speeds.
const EARLIER_REPLIES: usize = 6;

/// Times are milliseconds since 1970.
pub(super) enum Window {
    From(u64),
    /// The first check has no fixed start: it takes every game since `followed`, then up to `games` earlier
    /// ones from at most `replies` replies.
    Open {
        followed: u64,
        games: usize,
        replies: usize,
    },
}

impl Window {
    pub fn first(followed: u64) -> Window {
        Window::Open { followed, games: EARLIER_GAMES, replies: EARLIER_REPLIES }
    }

    /// 0 while it is open.
    pub fn start(&self) -> u64 {
        if let Window::From(start) = self { *start } else { 0 }
    }

    /// Whether a game of a chosen speed is taken.
    pub fn admits(&mut self, time: u64) -> bool {
        if let Window::Open { followed, games, .. } = self
            && time < *followed
        {
            *games -= 1;
            if *games == 0 {
                *self = Window::From(time);
            }
        }
        time >= self.start()
    }

    /// Whether to ask for more, after a reply whose oldest game of any speed is this.
    pub fn reaches_past(&mut self, oldest: u64) -> bool {
        if let Window::Open { followed, replies, .. } = self
            && oldest < *followed
        {
            *replies -= 1;
            if *replies == 0 {
                *self = Window::From(oldest);
            }
        }
        oldest >= self.start()
    }
}
