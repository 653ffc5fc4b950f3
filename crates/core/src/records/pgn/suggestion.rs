//! Finding the one move of a scoresheet that was misread, left out or written twice.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position, san::San, uci::UciMove};

use super::{Correction, Letters, Unread, notation::Notation, resolve};
use crate::game::Game;

/// The wrong rook can stand unnoticed for a dozen moves.
const PLIES_LOOKED_BACK: usize = 30;
const OFFERED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// Of the move that it corrects, from 0.
    pub index: usize,
    pub correction: Correction,
    /// That move as it was written.
    pub written: String,
    /// How many of the unread moves it leaves unread.
    pub left: usize,
}

/// How many of the moves can be played, and how many of those are marked as a capture or a check and are none.
fn playable(mut position: Chess, moves: &[Option<Notation>]) -> (usize, usize) {
    let mut misfits = 0;
    let play = |notation: &Option<Notation>| {
        let notation = (*notation)?;
        let played = resolve::meaning(&position, notation, Letters::English).ok()?.usual;
        position.play_unchecked(played);
        misfits += usize::from(
            notation.says_capture && !played.is_capture() || notation.says_check && !position.is_check(),
        );
        Some(())
    };
    (moves.iter().map_while(play).count(), misfits)
}

impl Suggestion {
    /// Those that let most of the unread moves be played, and of those the ones most like what was written.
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
            let mut consider =
                |correction, unlikeness: usize, position: Chess, moves: &[Option<Notation>]| {
                    let (played, misfits) = playable(position, moves);
                    let left = moves.len() - played;
                    let suggestion = Suggestion { index, correction, written: text.to_owned(), left };
                    found.extend(
                        (left < unread).then_some(((left, misfits, unlikeness, Reverse(index)), suggestion)),
                    );
                };
            for played in position.legal_moves() {
                let (uci, after) = (UciMove::from_chess960(played), crate::tactics::after(position, played));
                consider(Correction::Replace(uci), unlikeness(text, position, played), after.clone(), later);
                consider(Correction::Insert(uci), usize::MAX, after, this);
            }
            consider(Correction::Delete, usize::MAX - 1, position.clone(), later);
        }
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().take(OFFERED).map(|(_, suggestion)| suggestion).collect()
    }
}

/// How many characters differ, leaving out the marks that people omit.
fn unlikeness(written: &str, position: &Chess, played: Move) -> usize {
    let bare = |text: &str| text.replace(['x', '+', '#', ':', '='], "");
    strsim::damerau_levenshtein(&bare(written), &bare(&San::from_move(position, played).to_string()))
}
