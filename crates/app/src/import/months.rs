//! Which of a player's months to ask Chess.com for, to find one game.
//!
//! Games are numbered as they start, so a month's numbers say which way to go. Chess.com does not promise
//! that, and so the user can still have every month searched.

use crate::sites::link::Link;

/// This many of the latest months are searched one by one before bisecting, since most links are to recent games.
const RECENT: usize = 6;
/// Enough to halve twenty years down to a month, with some empty ones on the way.
const MOST_HALVINGS: usize = 12;

pub(super) struct MonthSearch {
    /// The game's number, and whether it is a daily game, which are numbered apart.
    wanted: Option<(u64, bool)>,
    /// The months that may hold it, oldest first.
    left: Vec<usize>,
    total: usize,
    searched: usize,
    in_turn: usize,
}

fn numbered(link: &Link) -> Option<(u64, bool)> {
    match link {
        Link::ChessCom { number, daily } => Some((*number, daily.unwrap_or(false))),
        Link::Lichess { .. } => None,
    }
}

impl MonthSearch {
    pub fn new(link: &Link, months: usize, every_month: bool) -> MonthSearch {
        let in_turn = if every_month || months <= RECENT + MOST_HALVINGS { months } else { RECENT };
        MonthSearch {
            wanted: numbered(link),
            left: (0..months).collect(),
            total: months,
            searched: 0,
            in_turn,
        }
    }

    /// How many months have been searched, and how many will be at most.
    pub fn progress(&self) -> (usize, usize) {
        (self.searched, self.total.min(self.in_turn + MOST_HALVINGS))
    }

    pub fn next(&self) -> Option<usize> {
        let month =
            if self.searched < self.in_turn { self.left.last() } else { self.left.get(self.left.len() / 2) };
        month.copied().filter(|_| self.searched < self.progress().1)
    }

    /// After `month`, which holds these games, has been searched.
    pub fn narrow(&mut self, month: usize, games: impl Iterator<Item = Link>) {
        self.searched += 1;
        self.left.retain(|other| *other != month);
        let Some((wanted, is_daily)) = self.wanted.filter(|_| self.searched > self.in_turn) else { return };
        let numbers: Vec<u64> = games
            .filter_map(|game| numbered(&game))
            .filter(|(_, daily)| *daily == is_daily)
            .map(|(number, _)| number)
            .collect();
        let Some((least, most)) = numbers.iter().min().zip(numbers.iter().max()) else { return };
        // A game is filed under the month in which it ends, so the next month stays possible.
        self.left.retain(|&other| match wanted {
            wanted if wanted > *most => other > month,
            wanted if wanted < *least => other <= month + 1,
            _ => other.abs_diff(month) == 1,
        });
    }

    pub fn has_left_some_out(&self) -> bool {
        self.searched < self.total
    }
}
