//! The coach's words for a voice, which would spell a move letter by letter.

use kibitz_chess::tactics;
use shakmaty::{CastlingSide, Chess, Move, Position};

use super::phrase::{Mention, Phrase};
use crate::{Words, msg};

impl Words {
    /// ```
    /// use shakmaty::{Chess, san::San};
    /// let (words, position) = (kibitz_words::Words::new("en".parse()?), Chess::default());
    /// assert_eq!(words.spoken_move(&position, "Nf3".parse::<San>()?.to_move(&position)?), "knight to f3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spoken_move(&self, position: &Chess, played: Move) -> String {
        let id = match played.castling_side() {
            Some(CastlingSide::KingSide) => msg::SPOKEN_SHORT_CASTLING,
            Some(CastlingSide::QueenSide) => msg::SPOKEN_LONG_CASTLING,
            None if played.is_capture() => msg::SPOKEN_CAPTURE,
            None => msg::SPOKEN_MOVE,
        };
        let piece = |role| ("piece", self.role(role).to_lowercase().into());
        let reached = tactics::after(position, played);
        let check = if reached.is_checkmate() { msg::SPOKEN_MATE } else { msg::SPOKEN_CHECK };
        let parts = [
            Some(self.with(id, &[piece(played.role()), ("square", played.to().to_string().into())])),
            played.promotion().map(|role| self.with(msg::SPOKEN_PROMOTION, &[piece(role)])),
            reached.is_check().then(|| self.get(check)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    pub fn spoken(&self, phrases: &[Phrase]) -> String {
        let mut text = String::new();
        for (index, phrase) in phrases.iter().enumerate() {
            let is_move = |at: Option<usize>| {
                at.and_then(|at| phrases.get(at))
                    .is_some_and(|own| matches!(own.mention, Some(Mention::Move(..))))
            };
            text += &match &phrase.mention {
                Some(Mention::Move(position, played)) => self.spoken_move(position, *played),
                // A pause between the moves of a line.
                None if phrase.text == " " && is_move(index.checked_sub(1)) && is_move(Some(index + 1)) => {
                    ", ".to_owned()
                }
                _ => phrase.text.clone(),
            };
        }
        text
    }
}
