//! An import's states. One runs at a time, and belongs to the page that began it.

use kibitz_pgn::{error::ReadError, letters::Letters};

use super::batch::Refusal;
use crate::sites::{error::FetchError, link::Link, site::Site};

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Text(ReadError),
    /// What is wrong with each of several files.
    Files(Vec<(String, ReadError)>),
    /// The browser could not read the file.
    File,
    Game {
        index: usize,
        letters: Option<Letters>,
        refusal: Refusal,
    },
    /// Chess.com finds a game only among a player's; with the error of the last try.
    NeedsName(Link, Option<FetchError>),
    Fetch(Site, FetchError),
}

/// Names one import, so that the news of an earlier one changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Waiting {
    /// Whose answer is awaited. With `None`, a text is being read.
    pub site: Option<Site>,
    pub share: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Idle,
    /// With the address of its page.
    Running(String, Waiting),
    Failed(Trouble),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    state: Phase,
    ticket: Ticket,
}

impl Import {
    /// It takes the place of any import under way, and of any trouble.
    pub fn begin(&mut self, page: String) -> Ticket {
        self.ticket = Ticket(self.ticket.0.wrapping_add(1));
        self.state = Phase::Running(page, Waiting::default());
        self.ticket
    }

    pub fn running(&self) -> Option<Ticket> {
        self.waiting().map(|_| self.ticket)
    }

    pub fn waiting(&self) -> Option<Waiting> {
        if let Phase::Running(_, waiting) = self.state { Some(waiting) } else { None }
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        if let Phase::Failed(trouble) = &self.state { Some(trouble) } else { None }
    }

    pub fn wait(&mut self, ticket: Ticket, now: Waiting) {
        if let (Phase::Running(_, waiting), true) = (&mut self.state, ticket == self.ticket) {
            *waiting = now;
        }
    }

    /// So many of a player's months, out of so many, have been searched.
    pub fn searched(&mut self, months: usize, most: usize) {
        if let Phase::Running(_, Waiting { site: Some(_), share }) = &mut self.state {
            *share = Some((months as f64 + 0.5) / most.max(1) as f64);
        }
    }

    pub fn finish(&mut self, ticket: Ticket, outcome: Result<(), Trouble>) {
        if self.running() == Some(ticket) {
            self.state = outcome.map_or_else(Phase::Failed, |()| Phase::Idle);
        }
    }

    /// Ends the import, or takes its trouble away.
    pub fn dismiss(&mut self) {
        self.state = Phase::Idle;
    }

    /// The user is now at `page`. A late answer must not move them from there.
    pub fn arrive(&mut self, page: &str) {
        if matches!(&self.state, Phase::Running(own, _) if own != page) {
            self.dismiss();
        }
    }
}
