//! Finding the one move of a scoresheet that was misread, left out or written twice.

use std::{cmp::Reverse, ops::Add};

use kibitz_chess::game::Game;
use shakmaty::{Chess, Move, Position, san::San, uci::UciMove};

use crate::{correction::Correction, letters::Letters, notation::Notation, resolve, unread::Unread};

/// How far back to look for the wrong move. Moving the wrong rook can stay legal for a dozen moves.
const PLIES_LOOKED_BACK: usize = 30;
const OFFERED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// Of the move that it corrects, from 0.
    pub index: usize,
    pub correction: Correction,
    /// That move as it was written.
    pub written: String,
    /// How many of the unread moves it leaves unread.
    pub left: usize,
}

/// What the signs of a written move say that it did.
#[derive(Clone, Copy)]
struct Signs {
    capture: bool,
    check: bool,
    mate: bool,
}

/// Counts the signs that would be untrue. People seldom write a mate that was none, so those weigh most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfits {
    mates: usize,
    others: usize,
}

impl Add for Misfits {
    type Output = Misfits;

    fn add(self, other: Misfits) -> Misfits {
        Misfits { mates: self.mates + other.mates, others: self.others + other.others }
    }
}

impl Signs {
    fn of(notation: Notation) -> Signs {
        Signs { capture: notation.says_capture, check: notation.says_check, mate: notation.says_mate }
    }

    /// Of a move that nobody can read.
    fn among(text: &str) -> Signs {
        Signs { capture: text.contains('x'), check: text.contains(['+', '#']), mate: text.contains('#') }
    }

    fn all_untrue(self) -> Misfits {
        Misfits { mates: usize::from(self.mate), others: usize::from(self.capture) + usize::from(self.check) }
    }

    /// `played` led to `after`.
    fn misfits(self, played: Move, after: &Chess) -> Misfits {
        let (capture, check) = (self.capture && !played.is_capture(), self.check && !after.is_check());
        Signs { capture, check, mate: self.mate && !after.is_checkmate() }.all_untrue()
    }
}

/// How many of the moves can be played, and which of their signs are then untrue.
fn playable(mut position: Chess, moves: &[Option<Notation>]) -> (usize, Misfits) {
    let mut misfits = Misfits::default();
    let play = |notation: &Option<Notation>| {
        let notation = (*notation)?;
        let played = resolve::meaning(&position, notation, Letters::English).ok()?.usual;
        position.play_unchecked(played);
        misfits = misfits + Signs::of(notation).misfits(played, &position);
        Some(())
    };
    (moves.iter().map_while(play).count(), misfits)
}

/// The least comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    left: usize,
    misfits: Misfits,
    unlikeness: usize,
    index: Reverse<usize>,
}

impl Suggestion {
    /// Those that let most of the unread moves be played, then those that fit the signs, then those most like what
    /// was written. If the best gives the mate that was written, none that denies it is offered.
    pub fn all(game: &Game) -> Vec<Suggestion> {
        let first = game.plies().saturating_sub(PLIES_LOOKED_BACK);
        let (unread, written) =
            (Unread::of(game).0.len(), Unread::from_index(game, first).unwrap_or_default());
        let notations =
            Vec::from_iter(written.moves().map(|text| Notation::strip(text).map(|(notation, _)| notation)));
        let mut found = Vec::new();
        for (offset, (position, text)) in game.positions().iter().skip(first).zip(written.moves()).enumerate()
        {
            let (index, this, later) = (first + offset, &notations[offset..], &notations[offset + 1..]);
            let signs = notations[offset].map_or_else(|| Signs::among(text), Signs::of);
            let mut consider =
                |correction, (own, unlikeness), position: Chess, moves: &[Option<Notation>]| {
                    let (played, misfits) = playable(position, moves);
                    let left = moves.len() - played;
                    let rank = Rank { left, misfits: misfits + own, unlikeness, index: Reverse(index) };
                    let suggestion = Suggestion { index, correction, written: text.to_owned(), left };
                    found.extend((left < unread).then_some((rank, suggestion)));
                };
            for played in position.legal_moves() {
                let (uci, after) =
                    (UciMove::from_chess960(played), kibitz_chess::tactics::after(position, played));
                let fit = (signs.misfits(played, &after), unlikeness(text, position, played));
                consider(Correction::Replace(uci), fit, after.clone(), later);
                consider(Correction::Insert(uci), (Misfits::default(), usize::MAX), after, this);
            }
            // Deleting a move that was written twice contradicts none of its `x`, `+` or `#`: the other copy
            // still has them.
            let near = written.moves().take(offset + 2).skip(offset.saturating_sub(1));
            let is_doubled = near.filter(|own| *own == text).count() > 1;
            let misfits = if is_doubled { Misfits::default() } else { signs.all_untrue() };
            consider(Correction::Delete, (misfits, usize::MAX - 1), position.clone(), later);
        }
        found.sort_by_key(|(rank, _)| *rank);
        if found.first().is_some_and(|(best, _)| best.left == 0 && best.misfits.mates == 0) {
            found.retain(|(rank, _)| rank.misfits.mates == 0);
        }
        found.into_iter().take(OFFERED).map(|(_, suggestion)| suggestion).collect()
    }
}

/// How many characters differ, leaving out the marks that people omit.
fn unlikeness(written: &str, position: &Chess, played: Move) -> usize {
    let bare = |text: &str| text.replace(['x', '+', '#', ':', '='], "");
    strsim::damerau_levenshtein(&bare(written), &bare(&San::from_move(position, played).to_string()))
}
