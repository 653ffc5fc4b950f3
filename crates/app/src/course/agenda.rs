//! What fits into the time that the player has chosen, and in which order.

use serde::{Deserialize, Serialize};

use crate::practice::due::Deck;

/// What each usually takes, in seconds. No clock runs.
const CARD: usize = 45;
const PUZZLE: usize = 60;
const ENDING: usize = 150;
const LINE: usize = 30;
/// In percent of the whole time.
const MOST_FOR_LINES: usize = 25;
/// In percent of the time that the ending and the lines leave. So a backlog of cards never crowds out what is fresh.
const MOST_FOR_CARDS: usize = 60;
const MOST_MINUTES: usize = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mix {
    /// Of the repertoire.
    pub lines: usize,
    pub cards: usize,
    pub puzzles: usize,
    pub endings: usize,
}

impl Mix {
    pub fn total(self) -> usize {
        self.lines + self.cards + self.puzzles + self.endings
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Line,
    Card,
    Puzzle,
    Ending,
    /// A card that was missed today.
    Again,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agenda {
    pub done: Mix,
    pub left: Mix,
    /// The cards that were missed, and come once more at the end.
    pub again: usize,
}

/// What there is to do.
#[derive(Default)]
pub(super) struct Supply {
    pub lines: usize,
    /// Those that have not been asked today, and of them, those that the user added.
    pub cards: usize,
    pub added: usize,
    pub again: usize,
    pub has_ending: bool,
}

impl Supply {
    pub fn of(deck: &Deck, has_ending: bool) -> Supply {
        Supply { lines: 0, cards: deck.due - deck.again, added: deck.added, again: deck.again, has_ending }
    }
}

/// Those that the day's session will still ask.
pub fn cards_left(deck: &Deck, minutes: usize) -> usize {
    Agenda::new(minutes, Mix { cards: deck.done, ..Mix::default() }, Supply::of(deck, true)).left.cards
        + deck.again
}

impl Agenda {
    pub(super) fn new(minutes: usize, done: Mix, supply: Supply) -> Agenda {
        let endings = usize::from(supply.has_ending);
        let seconds = 60 * minutes.min(MOST_MINUTES);
        let lines = (done.lines + supply.lines).min(seconds * MOST_FOR_LINES / 100 / LINE);
        let seconds = seconds.saturating_sub(endings * ENDING + lines * LINE);
        let cards = (done.cards + supply.cards).min(seconds * MOST_FOR_CARDS / 100 / CARD);
        let puzzles = (seconds - cards * CARD).div_ceil(PUZZLE).max(1);
        let left = Mix {
            lines: lines.saturating_sub(done.lines),
            cards: cards.saturating_sub(done.cards).max(supply.added),
            puzzles: puzzles.saturating_sub(done.puzzles),
            endings: endings.saturating_sub(done.endings),
        };
        Agenda { done, left, again: supply.again }
    }

    pub fn to_go(self) -> usize {
        self.left.total() + self.again
    }

    /// The lines are a warm-up. Cards and puzzles take turns so as to run out together.
    pub(super) fn turn(self) -> Option<Turn> {
        let Agenda { done, left, again } = self;
        Some(match () {
            () if left.lines > 0 => Turn::Line,
            () if left.cards > 0 && done.cards * left.puzzles <= done.puzzles * left.cards => Turn::Card,
            () if left.puzzles > 0 => Turn::Puzzle,
            () if again > 0 => Turn::Again,
            () if left.endings > 0 => Turn::Ending,
            () => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn session(minutes: usize, due: usize) -> String {
        let (mut done, mut order) = (Mix::default(), String::new());
        let supply = |done: Mix| Supply { cards: due - done.cards, has_ending: true, ..Supply::default() };
        while let Some(turn) = Agenda::new(minutes, done, supply(done)).turn() {
            let (count, letter) = match turn {
                Turn::Card | Turn::Again => (&mut done.cards, 'c'),
                Turn::Line => (&mut done.lines, 'l'),
                Turn::Puzzle => (&mut done.puzzles, 'p'),
                Turn::Ending => (&mut done.endings, 'e'),
            };
            *count += 1;
            order.push(letter);
        }
        order
    }

    #[test]
    fn the_time_is_filled_whatever_is_due() {
        assert_eq!(session(5, 0), "pppe");
        assert_eq!(session(5, 400), "cpce");
        assert_eq!(session(15, 3), "cppppcppppcpppe");
        assert_eq!(session(15, 400), "cpccpccpccpccpce");
    }
}
